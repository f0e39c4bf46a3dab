import { addProject } from '../../support/factories';
import { addTag, addView, relate } from '../../support/tracker';
import { inProject, naming, of, RENAME, sending } from './rules';

const tag =
  (body?) =>
  async (world, { lead }) => ({ id: (await addTag(lead, await world.project)).id, body });

const relation = async (world, { lead }) => {
  world.relation ??= relate(lead, await world.task, 'RELATES', await world.bug);
  return { id: (await world.relation).id };
};

/** The member's, shared with the project. */
const view =
  (body?) =>
  async (world, { member }) => ({
    id: (await addView(member, { project_id: (await world.project).id })).id,
    body,
  });

async function move(world, { lead, member, freelancer }) {
  world.target ??= addProject(lead, { member_ids: [member.id], freelancer_ids: [freelancer.id] });
  return { id: (await world.task).id, to: { project_id: (await world.target).id } };
}

export const TRACKER_ROWS = {
  'GET /v1/tags': ['readers', inProject],
  'GET /v1/tags/{id}': ['team', tag()],
  'POST /v1/tags': [
    'workers',
    sending('project', ({ id }) => ({ project_id: id, name: crypto.randomUUID() })),
  ],
  'POST /v1/tags, studio-wide': ['staff', () => ({ body: { name: crypto.randomUUID() } })],
  'PUT /v1/tags/{id}': ['unshared', tag({ color: 'GRAY' })],
  'DELETE /v1/tags/{id}': ['unshared', tag()],

  'GET /v1/relations': ['readers', naming('record_id', 'task')],
  'GET /v1/relations/blocked': ['readers', inProject],
  'GET /v1/relations/{id}': ['readers', relation],
  'POST /v1/relations': [
    'workers',
    async (world) => ({
      body: { type: 'BLOCKS', from_id: (await world.task).id, to_id: (await world.bug).id },
    }),
  ],
  'DELETE /v1/relations/{id}': ['workers', relation],

  'GET /v1/records/{id}/move': [
    'feedback',
    (world, cast) => move(world, cast).then(({ id, to }) => ({ id, query: to })),
  ],
  'POST /v1/records/{id}/move': [
    'feedback',
    (world, cast) => move(world, cast).then(({ id, to }) => ({ id, body: to })),
  ],

  'GET /v1/follows/{id}': ['readers', of('task')],
  'PUT /v1/follows/{id}': ['readers', of('blocker', { choice: 'MUTE' })],
  'PUT /v1/follows/{id}, a KPI': ['ownKpi', of('kpi', { choice: 'FOLLOW' })],

  'GET /v1/work-items': ['signedIn'],
  'GET /v1/work-items/export': ['signedIn'],
  'PUT /v1/work-items/update-many': [
    'feedback',
    sending('bug', ({ id }) => ({ items: [{ id, priority: '10LOW' }] })),
  ],
  'GET /v1/overview': ['staff'],

  'GET /v1/views': ['signedIn'],
  'GET /v1/views/{id}': ['inTeam', view()],
  'POST /v1/views': ['signedIn', () => ({ body: { name: 'Mine', query: {} } })],
  'POST /v1/views, shared': [
    'workers',
    sending('project', ({ id }) => ({ name: 'Ours', query: {}, project_id: id })),
  ],
  'PUT /v1/views/{id}': ['sharedView', view(RENAME)],
  'DELETE /v1/views/{id}': ['sharedView', view()],
  'GET /v1/pins': ['signedIn'],
  'PUT /v1/pins/{id}': ['readers', of('project')],
  'DELETE /v1/pins/{id}': ['readers', of('project')],
};
