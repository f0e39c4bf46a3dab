import { Redis } from 'ioredis';
import { Deliveries, MOST_ATTEMPTS } from '../../server/platform/outbox/deliveries';
import { UnitOfWork } from '../../server/platform/unit-of-work/unit-of-work';
import { TaskUpdater } from '../../server/work/tasks/task-updater';
import { cableTo } from '../support/cable';
import { dataOf } from '../support/caller';
import {
  addGoal,
  addProject,
  addTask,
  addTasks,
  editTask,
  NEXT_WEEK,
  numbered,
  TASKS,
} from '../support/factories';
import { Studio } from '../support/studio';
import { until } from '../support/until';

let studio, admin, goal, task;
beforeEach(async () => {
  studio = new Studio();
  await studio.open();
  admin = studio.admin;
  goal = await addGoal(admin, await addProject(admin));
  task = await addTask(admin, goal);
});
afterEach(() => studio.close());

const history = () => dataOf(admin.get(`${TASKS}/${task.id}/history`));
const lastDelivery = async () =>
  (await studio.sql('SELECT * FROM deliveries ORDER BY id DESC LIMIT 1'))[0];

async function expectEachEventLoggedOnce() {
  await until(async () => expect(await studio.sql('SELECT FROM deliveries')).toHaveLength(0));
  expect(await studio.sql('SELECT event_id AS id FROM activity_logs ORDER BY 1')).toEqual(
    await studio.sql('SELECT id FROM events ORDER BY 1'),
  );
}

it("shows a task's history in the order it happened, with only what changed", async () => {
  const next = await addGoal(
    admin,
    { id: goal.project_id },
    { name: 'Next', week_time_id: NEXT_WEEK },
  );
  await editTask(admin, task, { name: 'Renamed', priority: '20MEDIUM' });
  await editTask(admin, task, { after_id: null });
  await editTask(admin, task, { week_goal_id: next.id });
  await studio.addWorker();
  await expectEachEventLoggedOnce();

  const lines = await history();
  expect(lines.map(({ action }) => action)).toEqual(['task.moved', 'task.updated', 'task.created']);
  expect(lines[0].data).toEqual({
    week_time_id: NEXT_WEEK,
    week_goal: { id: next.id, name: 'Next' },
  });
  expect([lines[1].invoker.name, lines[1].old_data, lines[1].data]).toEqual([
    'Admin',
    { name: 'Task' },
    { name: 'Renamed' },
  ]);
});

it('leaves no row, event or version behind when a write fails', async () => {
  const before = await studio.fingerprint();
  const failing = studio.app.get(UnitOfWork).run({ actor: admin.member }, async (tx) => {
    await studio.app.get(TaskUpdater).update(tx, task.id, { name: 'Renamed' });
    throw new Error('Something later failed');
  });
  await expect(failing).rejects.toThrow('Something later failed');
  expect(await studio.fingerprint()).toEqual(before);
});

it('logs once with two workers, even for a record that has gone', async () => {
  await admin.delete(`${TASKS}/${task.id}`);
  await Promise.all([studio.addWorker(), studio.addWorker()]);
  await addTasks(admin, goal, numbered(200));
  await expectEachEventLoggedOnce();
});

it('runs a delivery once, however many jobs name it at the same moment', async () => {
  const { id } = await lastDelivery();
  let runs = 0;
  await Promise.all(
    [1, 2, 3].map(() =>
      studio.app.get(Deliveries).consume('activity', [id], async () => void (runs += 1)),
    ),
  );
  expect(runs).toBe(1);
});

it('lets deliveries that shared a failed job through, one by one', async () => {
  await editTask(admin, task, { name: 'Poison' });
  await editTask(admin, task, { estimate_hour: 3 });
  await studio.sql("ALTER TABLE activity_logs ADD CHECK (data->>'name' <> 'Poison')");
  await studio.addWorker();

  await until(async () => expect(await history()).toHaveLength(2));
  await until(async () =>
    expect(await studio.sql('SELECT attempts > 1 AS is_retried FROM deliveries')).toEqual([
      { is_retried: true },
    ]),
  );
});

it("leaves a delivery alone when another consumer's job names it", async () => {
  const before = await lastDelivery();
  await studio.app.get(Deliveries).consume('mail', [before.id], async () => undefined);
  expect(await lastDelivery()).toEqual(before);
});

it('delivers what was written while Redis was away', async () => {
  const cable = await cableTo(studio.settings.REDIS_URL);
  await studio.addWorker({ REDIS_URL: cable.url });
  await expectEachEventLoggedOnce();
  cable.cut();
  await editTask(admin, task, { name: 'While it was away' });
  cable.mend();
  await until(expectEachEventLoggedOnce, 40_000);
});

it('delivers again what Redis lost, when its lease runs out', async () => {
  const worker = await studio.addWorker();
  await expectEachEventLoggedOnce();
  const redis = new Redis(studio.settings.REDIS_URL);
  const queue = studio.redisKey('queue:activity');
  await worker.get('BullQueue_activity').pause();

  await editTask(admin, task, { name: 'Queued, then wiped' });
  await until(async () => expect(await redis.keys(`${queue}:delivery-*`)).toHaveLength(1));
  await redis.del(await redis.keys(`${queue}:*`));
  redis.disconnect();
  await studio.sql('UPDATE deliveries SET due_at = now()');
  await expectEachEventLoggedOnce();
});

it("undoes a failed attempt's effects, backs off, and parks what keeps failing", async () => {
  const { id } = await lastDelivery();
  const deliveries = studio.app.get(Deliveries);
  const failing = async ({ manager }) => {
    await manager.query("UPDATE studio SET name = 'Half done'");
    throw new Error('Broken consumer');
  };

  await expect(deliveries.consume('activity', [id], failing)).rejects.toThrow('Broken consumer');
  expect(await lastDelivery()).toMatchObject({
    attempts: 1,
    parked_at: null,
    last_error: 'Error: Broken consumer',
  });
  expect((await deliveries.claim(['activity'], 100)).map((due) => due.id)).not.toContain(
    Number(id),
  );
  expect((await dataOf(admin.get('/v1/settings'))).name).toBe('Weekline');

  for (let attempt = 1; attempt < MOST_ATTEMPTS; attempt++)
    await deliveries.consume('activity', [id], failing).catch(() => undefined);
  expect((await lastDelivery()).parked_at).not.toBeNull();
  await expect(deliveries.consume('activity', [id], failing)).resolves.toBeUndefined();
});

it('never lets a log line be changed', async () => {
  await expect(studio.sql('DELETE FROM activity_logs')).rejects.toThrow('append-only');
});
