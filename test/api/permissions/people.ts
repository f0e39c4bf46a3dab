import { ADMIN, dataOf, PASSWORD, tokenIn } from '../../support/caller';
import { invite, newEmail } from '../../support/factories';
import { BANK, TEAMS } from '../../support/requests';
import { inProject } from './rules';

const invitationToken = async (admin) => tokenIn((await invite(admin)).invitation_url);

const newText = () => crypto.randomUUID().slice(0, 8);

/** Only a real change is judged, so the values must be new each time. */
const changingMember =
  (bodyFor) =>
  (_, { member }) => ({ id: member.id, body: bodyFor(newText()) });

export const PEOPLE_ROWS = {
  'GET /health/live': ['open'],
  'GET /health/ready': ['open'],
  'POST /v1/auth/sign-in': ['open', () => ({ body: ADMIN })],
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
  'POST /v1/auth/sign-out': ['signedIn', () => ({ usesUpSession: true })],
  'PUT /v1/members/change-password': [
    'ownPassword',
    () => ({ body: { current_password: 'wrong', new_password: PASSWORD } }),
  ],

  'GET /v1/settings': ['signedIn'],
  'PUT /v1/settings': ['admin', () => ({ body: { name: 'Renamed' } })],
  'GET /v1/tribes': ['signedIn'],
  'GET /v1/roles': ['staff'],
  'GET /v1/teams': ['staff'],
  'PUT /v1/teams/{id}': [
    'admin',
    async (_, { admin }) => ({
      id: (await dataOf(admin.get(TEAMS)))[0].id,
      body: { leader_id: admin.id },
    }),
  ],
  'GET /v1/members': ['staff'],
  'GET /v1/members/dob': ['staff'],
  'GET /v1/members/employees': ['deciders'],
  'GET /v1/members/options': ['staff'],
  'GET /v1/members/me': ['signedIn'],
  'GET /v1/members/{id}': ['directory', (_, { lead }) => ({ id: lead.id })],
  'GET /v1/members/get-members': ['readers', inProject],
  'POST /v1/members': ['admin', () => ({ body: { name: 'New', email: newEmail() } })],
  'POST /v1/members/{id}/invitation': [
    'admin',
    async (_, { admin }) => ({ id: (await invite(admin)).id }),
  ],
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
