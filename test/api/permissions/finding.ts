import { addTask, TASKS } from '../../support/factories';
import { itemsOf } from '../../support/trash';
import { remove } from '../../support/work';
import { inProject, naming, sending } from './rules';

async function deletedTask(world, { lead }) {
  const task = await addTask(lead, await world.goal);
  await remove(lead, TASKS, task);
  return task;
}

export const FINDING_ROWS = {
  'GET /v1/records': ['signedIn', () => ({ query: { codes: 'SHOP-1' } })],
  'GET /v1/search': ['signedIn', () => ({ query: { q: 'task' } })],
  'GET /v1/search, in a project': ['readers', naming('project_id', 'project', { q: 'task' })],

  'GET /v1/trash': ['workers', inProject],
  "GET /v1/trash, the studio's": ['signedIn'],
  'POST /v1/trash/{id}/restore': [
    'unshared',
    async (world, cast) => ({ id: (await deletedTask(world, cast)).id }),
  ],
  'POST /v1/trash/restore-many': [
    'unshared',
    async (world, cast) => ({ body: itemsOf([await deletedTask(world, cast)]) }),
  ],

  'PUT /v1/week-goal-tasks/update-many': [
    'workers',
    sending('task', (task) => itemsOf([task], { priority: '30HIGH' })),
  ],
  'POST /v1/week-goal-tasks/delete-many': ['workers', sending('task', (task) => itemsOf([task]))],
};
