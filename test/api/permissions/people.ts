import { ADMIN, dataOf, PASSWORD, signIn, tokenIn } from '../../support/caller';
import { invite, newEmail, staffList } from '../../support/factories';
import { BANK, TEAMS } from '../../support/requests';
import { inProject } from './rules';

const invitationToken = async (admin) => tokenIn((await invite(admin)).invitation_url);

const newText = () => crypto.randomUUID().slice(0, 8);

/** Only a real change is judged, so the values must be new each time. */
const changingMember =
  (bodyFor) =>
  (_, { member }) => ({ id: member.id, body: bodyFor(newText()) });

const newEntry = () => ({ body: { name: `Entry ${newText()}` } });
const ofNew =
  (path, bodyFor?) =>
  async (_, { admin }) => ({
    id: (await dataOf(admin.post(path, newEntry().body))).id,
    body: bodyFor?.().body,
  });
const ofInvited =
  (body?) =>
  async (_, { admin }) => ({ id: (await invite(admin)).id, body });
const catalogueRows = (path) => ({
  [`POST ${path}`]: ['admin', newEntry],
  [`PUT ${path}/{id}`]: ['admin', ofNew(path, newEntry)],
  [`DELETE ${path}/{id}`]: ['admin', ofNew(path)],
});
const ofLedTeam = (bodyFor) => async (_, cast) => ({
  id: (await dataOf(cast.admin.post(TEAMS, { ...newEntry().body, leader_id: cast.lead.id }))).id,
  body: bodyFor(cast),
});

export const PEOPLE_ROWS = {
  'GET /health/live': ['open'],
  'GET /health/ready': ['open'],
  'POST /v1/auth/sign-in': ['open', () => ({ body: ADMIN })],
  'GET /v1/auth/set-up': ['open', () => ({ query: { token: 'used' } })],
  'POST /v1/auth/set-up': [
    'usedLink',
    () => ({
      body: { token: 'used', studio_name: 'S', name: 'N', email: newEmail(), password: PASSWORD },
    }),
  ],
  'GET /v1/auth/invitation': [
    'open',
    async (_, { admin }) => ({ query: { token: await invitationToken(admin) } }),
  ],
  'POST /v1/auth/accept-invitation': [
    'open',
    async (_, { admin }) => ({ body: { token: await invitationToken(admin), password: PASSWORD } }),
  ],
  'GET /v1/auth/forgot-password': ['open'],
  'POST /v1/auth/forgot-password': ['open', () => ({ body: { email: newEmail() } })],
  'GET /v1/auth/reset-password': ['usedLink', () => ({ query: { token: 'used' } })],
  'POST /v1/auth/reset-password': [
    'usedLink',
    () => ({ body: { token: 'used', password: PASSWORD } }),
  ],
  'POST /v1/members/{id}/reset-link': ['admin', (_, { lead }) => ({ id: lead.id })],
  'GET /v1/sessions': ['signedIn'],
  'DELETE /v1/sessions/others': ['signedIn'],
  'DELETE /v1/sessions/{id}': [
    'ownSession',
    async (_, { member }) => {
      const another = await signIn(member.url, { email: member.member.email, password: PASSWORD });
      return { id: (await dataOf(another.get('/v1/sessions')))[0].id };
    },
  ],
  'GET /v1/notifications/mail-choices': ['signedIn'],
  'PUT /v1/notifications/mail-choices': ['signedIn', () => ({ body: { comments: true } })],
  'PUT /v1/members/me/locale': ['signedIn', () => ({ body: { browser_locale: 'en-GB' } })],
  'POST /v1/auth/sign-out': ['signedIn', () => ({ usesUpSession: true })],
  'PUT /v1/members/change-password': [
    'ownPassword',
    () => ({ body: { current_password: 'wrong', new_password: PASSWORD } }),
  ],

  'GET /v1/settings': ['signedIn'],
  'PUT /v1/settings': ['admin', newEntry],
  'GET /v1/tribes': ['signedIn'],
  'GET /v1/roles': ['staff'],
  'GET /v1/teams': ['staff'],
  ...catalogueRows('/v1/roles'),
  ...catalogueRows('/v1/tribes'),
  ...catalogueRows(TEAMS),
  'PUT /v1/teams/{id}, the roster': [
    'teamLeader',
    ofLedTeam(({ member }) => ({ member_ids: [member.id] })),
  ],
  'PUT /v1/teams/{id}, the leader': [
    'admin',
    ofLedTeam(({ member }) => ({ leader_id: member.id })),
  ],
  'GET /v1/members': ['staff'],
  'GET /v1/members/internal': ['staff'],
  'GET /v1/members/external': ['staff'],
  'GET /v1/members/get-pm-project-members': ['staff'],
  'GET /v1/members/dob': ['staff'],
  'GET /v1/members/employees': ['deciders'],
  'GET /v1/members/options': ['staff'],
  'GET /v1/members/me': ['signedIn'],
  'GET /v1/members/{id}': ['directory', (_, { lead }) => ({ id: lead.id })],
  'GET /v1/members/get-members': ['readers', inProject],
  'POST /v1/members': ['admin', () => ({ body: { name: 'New', email: newEmail() } })],
  'POST /v1/members/import': ['admin', () => ({ fileField: 'file', file: staffList(newEmail()) })],
  'GET /v1/members/import/template': ['admin'],
  'GET /v1/system-health': ['admin'],
  'GET /v1/parked-deliveries': ['admin'],
  'POST /v1/parked-deliveries/retry': ['admin'],
  'GET /v1/undelivered-mail': ['admin'],
  'POST /v1/undelivered-mail/retry': ['admin'],
  'GET /v1/activity-logs': ['admin'],
  'GET /v1/activity-logs/export': ['admin'],
  'POST /v1/members/{id}/invitation': ['admin', ofInvited()],
  'PUT /v1/members/{id}/roles': ['admin', ofInvited({ role_ids: [] })],
  'DELETE /v1/members/{id}': ['admin', ofInvited()],
  'GET /v1/members/{id}/holdings': ['admin', (_, { lead }) => ({ id: lead.id })],
  'POST /v1/members/{id}/offboard': ['admin', ofInvited({})],
  'PUT /v1/members/{id}, the access': ['standing', ofInvited({ permissions: ['Member', 'Admin'] })],
  'PUT /v1/members/{id}': ['profile', changingMember((name) => ({ name }))],
  'PUT /v1/members/{id}, the employee code': [
    'employment',
    changingMember((employee_code) => ({ employee_code })),
  ],
  'PUT /v1/members/{id}, the bank details': [
    'ownSecrets',
    changingMember((bank) => ({ payment_information: { ...BANK, bank } })),
  ],
};
