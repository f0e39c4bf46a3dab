import { Deliveries } from '../../../server/platform/outbox/deliveries';
import { ADMIN, dataOf, PASSWORD, signIn, tokenIn } from '../../support/caller';
import {
  addPerson,
  addStaffedProject,
  editProject,
  editTask,
  importMembers,
  invite,
  newEmail,
  staffList,
} from '../../support/factories';
import { PNG, upload } from '../../support/files';
import { edit, remove } from '../../support/work';
import type { Story } from './converge';

const PROJECT = 'PUT /v1/projects/{id}';
const PROFILE = 'PUT /v1/members/{id}';

export const PEOPLE_STORIES: Record<string, Story> = {
  'each change to people': [
    [
      'POST /v1/auth/sign-in',
      'signing in',
      async (world) => (world.session = await signIn(world.studio.url)),
    ],
    [
      'POST /v1/auth/sign-out',
      'signing out',
      ({ session }) => dataOf(session.post('/v1/auth/sign-out')),
    ],
    [
      'DELETE /v1/sessions/{id}',
      'ending one of two other sessions',
      async ({ studio, admin }) => {
        const [another] = [await signIn(studio.url), await signIn(studio.url)];
        await remove(admin, '/v1/sessions', (await dataOf(another.get('/v1/sessions')))[0]);
      },
    ],
    [
      'DELETE /v1/sessions/others',
      'ending the rest',
      ({ admin }) => dataOf(admin.delete('/v1/sessions/others')),
    ],
    [
      'PUT /v1/notifications/mail-choices',
      'choosing mail',
      ({ client }) => dataOf(client.put('/v1/notifications/mail-choices', { changes: true })),
    ],
    [
      'PUT /v1/members/me/locale',
      "telling the browser's locale",
      ({ client }) => dataOf(client.put('/v1/members/me/locale', { browser_locale: 'en-GB' })),
    ],
    [
      'POST /v1/auth/forgot-password',
      'forgetting a password',
      ({ studio, client }) =>
        dataOf(studio.visitor.post('/v1/auth/forgot-password', { email: client.member.email })),
    ],
    [
      'POST /v1/members/{id}/reset-link',
      'making a reset link',
      async (world) => {
        const { id } = await addPerson(world.admin);
        world.reset = await dataOf(world.admin.post(`/v1/members/${id}/reset-link`));
      },
    ],
    [
      'POST /v1/undelivered-mail/retry',
      'trying its refused mail again',
      async ({ studio, admin }) => {
        await studio.sql(
          `INSERT INTO mails (member_id, link_id, is_urgent, failures, last_error, refused_at)
           SELECT member_id, id, true, 1, '550', now() FROM one_time_links WHERE purpose = 'RESET'`,
        );
        await dataOf(admin.post('/v1/undelivered-mail/retry'));
      },
    ],
    [
      'POST /v1/parked-deliveries/retry',
      'parking a delivery, and trying it again',
      async ({ studio, admin }) => {
        const [{ id }] = await studio.sql(
          `INSERT INTO deliveries (event_id, event_ids, consumer, attempts, due_at)
           SELECT max(id), '{}', 'mail', 99, 'infinity' FROM events WHERE NOT 'mail' = ANY(consumers)
           RETURNING id::int`,
        );
        await studio.app.get(Deliveries).consume('mail', [id], String);
        await dataOf(admin.post('/v1/parked-deliveries/retry'));
      },
    ],
    [
      'POST /v1/auth/reset-password',
      'resetting',
      ({ studio, reset }) =>
        dataOf(
          studio.visitor.post('/v1/auth/reset-password', {
            token: tokenIn(reset.reset_url),
            password: PASSWORD,
          }),
        ),
    ],
    [
      'PUT /v1/members/change-password',
      'changing a password',
      ({ member }) =>
        dataOf(
          member.put('/v1/members/change-password', {
            current_password: PASSWORD,
            new_password: ADMIN.password,
          }),
        ),
    ],
    [
      'POST /v1/members',
      'inviting into a team',
      async ({ admin, name }) =>
        invite(admin, { name, team_ids: [(await dataOf(admin.get('/v1/teams')))[0].id] }),
    ],
    [
      'POST /v1/members',
      'inviting a listed client',
      async (world) =>
        (world.invited = await invite(world.admin, {
          name: world.name,
          email: world.newClient,
          permissions: ['Client'],
        })),
    ],
    [
      'POST /v1/members/import',
      'a newcomer, and a new name',
      ({ admin, name, freelancer }) =>
        dataOf(
          importMembers(
            admin,
            `${staffList(newEmail(), name)}\nImported,${freelancer.member.email}`,
          ),
        ),
    ],
    [
      'POST /v1/members/{id}/invitation',
      'replacing the link',
      async (world) =>
        (world.invited = await dataOf(
          world.admin.post(`/v1/members/${world.invited.id}/invitation`),
        )),
    ],
    [
      'POST /v1/auth/accept-invitation',
      'accepting',
      ({ studio, invited }) =>
        dataOf(
          studio.visitor.post('/v1/auth/accept-invitation', {
            token: tokenIn(invited.invitation_url),
            password: PASSWORD,
          }),
        ),
    ],
    [
      'POST /v1/files/upload',
      'uploading',
      async (world) => (world.picture = await upload(world.freelancer)),
    ],
    [
      PROFILE,
      'a new name and avatar',
      ({ freelancer, picture }) =>
        edit(freelancer, '/v1/members', freelancer, { name: 'Renamed', avatar: picture.url }),
    ],
    ...['v1', 'v2'].map((version) => [
      `POST /${version}/files/multiple-upload`,
      'uploading',
      ({ lead }) =>
        dataOf(lead.post(`/${version}/files/multiple-upload`).attach('files', PNG, 'picture.png')),
    ]),
    [
      'DELETE /v1/members/{id}',
      'deactivating someone with work',
      async (world) => {
        const { admin, project, task, member } = world;
        world.leaver = await addPerson(admin, { name: world.name });
        await editProject(admin, project, { tech_lead_id: world.leaver.id });
        await editTask(admin, task, { member_ids: [world.leaver.id, member.id] });
        await remove(admin, '/v1/members', world.leaver);
      },
    ],
    [
      'POST /v1/members/{id}/offboard',
      'handing it over',
      ({ admin, leaver, outsider }) =>
        dataOf(admin.post(`/v1/members/${leaver.id}/offboard`, { successor_id: outsider.id })),
    ],
  ],

  'each change to a project': [
    ['POST /v1/projects', 'a public one', ({ team, name }) => addStaffedProject(team, { name })],
    [
      'POST /v1/projects',
      'a private one',
      ({ team, name }) => addStaffedProject(team, { name, visibility: 'PRIVATE' }),
    ],
    [
      'POST /v1/projects/{id}/client-invitations',
      'inviting',
      ({ lead, project, name, newClient }) =>
        dataOf(
          lead.post(`/v1/projects/${project.id}/client-invitations`, { name, email: newClient }),
        ),
    ],
    [
      PROJECT,
      'renaming',
      ({ lead, project, name }) => editProject(lead, project, { name: `${name} renamed` }),
    ],
    [
      PROJECT,
      'changing the prefix',
      ({ lead, project }) => editProject(lead, project, { prefix: `${project.prefix}X` }),
    ],
    [
      PROJECT,
      'a logo',
      async ({ lead, project }) => editProject(lead, project, { logo: (await upload(lead)).url }),
    ],
    [
      PROJECT,
      'closing, with credits',
      ({ lead, project }) => editProject(lead, project, { status: 'CLOSE', total_credits: 5 }),
    ],
    [
      PROJECT,
      'reopening, with the outsider',
      ({ lead, project, member, outsider }) =>
        editProject(lead, project, { status: 'PENDING', member_ids: [member.id, outsider.id] }),
    ],
    [
      PROJECT,
      'removing people',
      ({ lead, project }) =>
        editProject(lead, project, {
          visibility: 'PRIVATE',
          member_ids: [],
          freelancer_ids: [],
          stakeholder_emails: [],
        }),
    ],
    [
      'PUT /v1/week-goal-tasks/{id}',
      'working on without them',
      ({ lead, task }) => editTask(lead, task, { name: 'Renamed' }),
    ],
    [
      PROJECT,
      'letting them back',
      ({ lead, project, freelancer, client }) =>
        editProject(lead, project, {
          visibility: 'PUBLIC',
          freelancer_ids: [freelancer.id],
          stakeholder_emails: [client.member.email],
        }),
    ],
    [
      'DELETE /v1/projects/{id}',
      'deleting',
      ({ admin, project }) => remove(admin, '/v1/projects', project),
    ],
  ],
};
