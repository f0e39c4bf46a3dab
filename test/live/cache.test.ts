import { historyQuery } from '@/features/history/queries';
import { projectsQuery } from '@/features/projects/queries';
import { tasksQuery } from '@/features/tasks/queries';
import { goalsQuery } from '@/features/week-goals/queries';
import { createRecords } from '@/lib/live/optimistic';
import { Broadcaster } from '../../server/platform/realtime/broadcaster';
import { RealtimeGateway } from '../../server/platform/realtime/realtime.gateway';
import { dataOf, namesOf } from '../support/caller';
import {
  addGoal,
  addPerson,
  addProject,
  editProject,
  taskFields,
  addTask,
  addTasks,
  editTask,
  GOALS,
  numbered,
  TASKS,
  WEEK,
} from '../support/factories';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { Tab } from './tab';

const studio = useStudio();
let admin, goal, a, b, column;
beforeEach(async () => {
  admin = studio.admin;
  goal = await addGoal(admin, await addProject(admin));
  [a, b] = await addTasks(admin, goal, ['A', 'B', 'C']);
  column = tasksQuery({ project_id: goal.project_id, statuses: ['TO_DO'] }, WEEK);
});

const expectShown = (tab, names) =>
  until(() => expect(namesOf(tab.held(column)?.data ?? [])).toEqual(names));
const loseNextPush = () =>
  jest.spyOn(studio.app.get(Broadcaster), 'send').mockImplementationOnce(() => {
    throw new Error('The emit failed');
  });

/** The column, with its first answer held back until the test lets it go. */
function slowColumn() {
  const slow = { isAnswered: false };
  const gate = new Promise((resolve) => (slow.release = resolve));
  slow.query = {
    ...column,
    read: async (...args) => {
      const page = await column.read(...args);
      slow.isAnswered = true;
      return gate.then(() => page);
    },
  };
  return slow;
}

const nextChange = (tab) =>
  new Promise((resolve) => tab.cache.connection.socket.once('change', resolve));

it('follows ordinary writes without reading anything again', async () => {
  const tab = await Tab.open(admin, [column, goalsQuery(goal.project_id, WEEK)]);
  const reads = tab.reads;
  await addTask(admin, goal, { name: 'D', after_id: null });
  await editTask(admin, a, { status: 'COMPLETED' });
  await admin.delete(`${TASKS}/${b.id}`);

  await expectShown(tab, ['D', 'C']);
  await tab.expectFresh();
  await tab.settled();
  expect(tab.reads).toBe(reads);
});

it('does not let a slow read bring back a deleted card', async () => {
  const tab = await Tab.open(admin);
  const slow = slowColumn();
  tab.show(slow.query);
  await until(() => expect(slow.isAnswered).toBe(true));
  await Promise.all([nextChange(tab), admin.delete(`${TASKS}/${a.id}`)]);

  slow.release();
  await until(() => expect(tab.held(column)).toBeDefined());
  expect(namesOf(tab.held(column).data)).toEqual(['B', 'C']);
});

it("keeps a refresh that arrives during a query's first read", async () => {
  const tab = await Tab.open(admin);
  const slow = slowColumn();
  tab.show(slow.query);
  await until(() => expect(slow.isAnswered).toBe(true));
  await Promise.all([nextChange(tab), admin.put(`${GOALS}/${goal.id}`, { name: 'Renamed' })]);

  slow.release();
  await until(() => expect(tab.held(column)?.data[0].week_goal.name).toBe('Renamed'));
});

it('does not let a late answer bring back a deleted card', async () => {
  const tab = await Tab.open(admin, [column]);
  const lateAnswer = await editTask(admin, a, { name: 'Late' });
  await admin.delete(`${TASKS}/${a.id}`);
  await expectShown(tab, ['B', 'C']);
  tab.cache.apply({ kind: 'task', id: a.id, op: 'upsert', data: lateAnswer });
  expect(namesOf(tab.held(column).data)).toEqual(['B', 'C']);
});

it('acknowledges a write whose push fails, and catches up at the next push', async () => {
  const tab = await Tab.open(admin, [column]);
  loseNextPush();
  await editTask(admin, a, { name: 'Lost' });
  await editTask(admin, b, { name: 'Next' });
  await expectShown(tab, ['Lost', 'Next', 'C']);
});

it('catches up with a lost push at the next heads', async () => {
  const tab = await Tab.open(admin, [column]);
  loseNextPush();
  await editTask(admin, a, { name: 'Lost' });
  await studio.app.get(RealtimeGateway).beat();
  await expectShown(tab, ['Lost', 'B', 'C']);
});

it('matches the server after being offline', async () => {
  const tab = await Tab.open(admin, [column]);
  tab.cache.connection.socket.disconnect();
  await editTask(admin, a, { after_id: b.id });
  await admin.delete(`${TASKS}/${b.id}`);
  await addTask(admin, goal, { name: 'D' });
  tab.cache.connection.socket.connect();
  await expectShown(tab, ['A', 'C', 'D']);
});

it.each([
  ['its board', () => column],
  ['the list of projects', () => projectsQuery({})],
])('clears %s when a project was taken away while the socket was down', async (_, queryOf) => {
  const freelancer = await addPerson(admin, { permissions: ['Freelancer'] });
  const project = { id: goal.project_id };
  await editProject(admin, project, { freelancer_ids: [freelancer.id] });
  const tab = await Tab.open(freelancer, [queryOf()]);
  expect(tab.held(queryOf()).total).toBeGreaterThan(0);

  tab.cache.connection.socket.disconnect();
  await editProject(admin, project, { freelancer_ids: [] });
  tab.cache.connection.socket.connect();
  await until(() => expect(tab.held(queryOf())).toEqual({ data: [], total: 0 }));
});

it("does not let a retry's replayed answer bring back a deleted card", async () => {
  const tab = await Tab.open(admin, [column]);
  const create = () =>
    dataOf(admin.post(TASKS, taskFields(goal)).set('Idempotency-Key', 'retried'));
  tab.cache.connection.socket.disconnect();
  tab.cache.expectAnswer('retried');
  await admin.delete(`${TASKS}/${(await create()).id}`);
  await editTask(admin, a, { name: 'Seen' });
  tab.cache.connection.socket.connect();
  await expectShown(tab, ['Seen', 'B', 'C']);

  await createRecords(tab.cache, { kind: 'task', idempotencyKey: 'retried' }, async () => [
    await create(),
  ]);
  await expectShown(tab, ['Seen', 'B', 'C']);
});

it('reads a screen again on its return, if it was refreshed while hidden', async () => {
  const tab = await Tab.open(admin);
  const hide = tab.show(column);
  await tab.settled();
  hide();
  await Promise.all([nextChange(tab), admin.put(`${GOALS}/${goal.id}`, { name: 'Renamed' })]);
  tab.show(column);
  await until(() => expect(tab.held(column).data[0].week_goal.name).toBe('Renamed'));
});

it('drops what it holds when the epoch changes, as after a restore', async () => {
  const tab = await Tab.open(admin, [column]);
  await editTask(admin, a, { name: 'After the backup' });
  await expectShown(tab, ['After the backup', 'B', 'C']);

  await studio.sql("UPDATE tasks SET name = 'A', version = 1 WHERE id = $1", [a.id]);
  await studio.sql(
    "UPDATE studio SET epoch = gen_random_uuid(); UPDATE streams SET version = 1 WHERE name LIKE 'project:%'",
  );
  await studio.app.get(RealtimeGateway).beat();
  await expectShown(tab, ['A', 'B', 'C']);
  await editTask(admin, a, { name: 'After the restore' });
  await expectShown(tab, ['After the restore', 'B', 'C']);
});

it('pages a long column past the limit of one request, and keeps it live', async () => {
  for (const batch of ['X', 'Y', 'Z']) await addTasks(admin, goal, numbered(400, batch));
  const tab = await Tab.open(admin, [column]);
  expect(tab.held(column)).toMatchObject({ total: 1203, data: { length: 50 } });

  while (tab.held(column).data.length < 1203) {
    tab.cache.showMore(column);
    await tab.settled();
  }
  await editTask(admin, a, { after_id: tab.held(column).data.at(-1).id });
  await until(() => expect(tab.held(column).data.at(-1).name).toBe('A'));
  await tab.expectFresh();
});

it('completes an open history once a worker catches up, with no push to the project', async () => {
  const history = historyQuery('task', goal.project_id, a.id);
  const tab = await Tab.open(admin);
  tab.show(history);
  await editTask(admin, a, { name: 'Renamed' });
  await until(() => expect(tab.held(history)).toMatchObject({ total: 0, is_behind: true }));

  const worker = await studio.addWorker({ WORKER_QUEUES: 'activity' });
  await until(() => expect(tab.held(history).total).toBe(2));
  await tab.settled();
  await studio.stop(worker);
});
