import { dataOf, namesOf } from '../support/caller';
import {
  addGoal,
  addStaffedProject,
  addSubtask,
  addTask,
  editTask,
  GOALS,
  readTask,
  TASKS,
} from '../support/factories';
import { useOffice } from '../support/office';
import { edit, listIn, read, remove } from '../support/work';

const { studio, people } = useOffice({
  lead: { name: 'Lan', level: 'Lead' },
  client: { name: 'Cleo', permissions: ['Client'] },
});
const [THIS, NEXT] = ['2026-03-02', '2026-03-09'];
const [FRIDAY, NEXT_FRIDAY] = ['2026-03-06', '2026-03-13'];
let lead, member, project, goal, nextGoal;

beforeEach(async () => {
  ({ lead, member } = people);
  studio.setClock('2026-03-04T09:00+07:00');
  project = await addStaffedProject(people);
  goal = await addGoal(lead, project, { week_time_id: THIS });
  nextGoal = await addGoal(lead, project, { week_time_id: NEXT });
});

const addDue = (fields = {}) =>
  addTask(lead, goal, { deadline: FRIDAY, member_ids: [member.id], estimate_hour: 4, ...fields });
const inBulk = ({ id }, fields, is_undo = false) =>
  dataOf(lead.put(`${TASKS}/update-many`, { items: [{ id, ...fields }], is_undo }));
const restore = ({ id }) => dataOf(lead.post(`/v1/trash/${id}/restore`));
const missesOf = ({ id }) =>
  studio.sql('SELECT deadline::text, cause, hours::float FROM misses WHERE record_id = $1', [id]);

describe.each([
  ['an edit', (task, to) => editTask(lead, task, { week_goal_id: to.id })],
  ['a bulk edit', (task, to) => inBulk(task, { week_goal_id: to.id })],
  ['a move', (task, to) => dataOf(lead.post(`${TASKS}/${task.id}/move`, { week_goal_id: to.id }))],
  ['its goal', (_, { week_time_id }) => edit(lead, GOALS, goal, { week_time_id })],
])('a task that changes week by %s', (_, move) => {
  it('takes its due date along, and is a miss unless it is moved back', async () => {
    const task = await addDue();
    const subtask = await addSubtask(lead, task);
    await move(task, nextGoal);
    for (const each of [task, subtask])
      expect(await readTask(lead, each)).toMatchObject({
        week_time_id: NEXT,
        deadline: NEXT_FRIDAY,
      });
    expect(await missesOf(task)).toEqual([{ deadline: FRIDAY, cause: 'CARRIED', hours: 4 }]);

    await move(task, goal);
    expect((await readTask(lead, task)).deadline).toBe(FRIDAY);
    expect(await missesOf(task)).toEqual([]);
  });

  it('brings back a date that only followed it, week by week', async () => {
    const far = await addGoal(lead, project, { week_time_id: '2026-03-23' });
    const task = await addDue({ member_ids: [] });
    for (const [to, deadline] of [
      [far, '2026-03-27'],
      [nextGoal, NEXT_FRIDAY],
      [goal, FRIDAY],
    ]) {
      await move(task, to);
      expect((await readTask(lead, task)).deadline).toBe(deadline);
    }
  });

  it('keeps a date that was chosen after the move', async () => {
    const task = await addDue({ member_ids: [] });
    await move(task, nextGoal);
    await editTask(lead, task, { deadline: '2026-03-11' });
    await move(task, goal);
    expect((await readTask(lead, task)).deadline).toBe('2026-03-11');
  });

  it('keeps the miss of a date that has passed', async () => {
    const task = await addDue();
    studio.setClock('2026-03-07T09:00+07:00');
    await move(task, nextGoal);
    expect((await readTask(lead, task)).deadline).toBe(NEXT_FRIDAY);
    expect(await missesOf(task)).toMatchObject([{ deadline: FRIDAY, cause: 'PASSED' }]);
  });

  it.each([{ status: 'COMPLETED' }, { deadline: '2026-03-20' }, { deadline: null }])(
    'keeps its date with %j',
    async (fields) => {
      const task = await addDue(fields);
      await move(task, nextGoal);
      expect((await readTask(lead, task)).deadline).toBe(task.deadline);
      expect(await missesOf(task)).toEqual([]);
    },
  );
});

it('keeps a due date that is sent with the week, and gets it back from an undo', async () => {
  const [kept, undone] = [await addDue(), await addDue()];
  await inBulk(kept, { week_goal_id: nextGoal.id, deadline: FRIDAY });
  expect((await readTask(lead, kept)).deadline).toBe(FRIDAY);

  await inBulk(undone, { week_goal_id: nextGoal.id });
  await inBulk(undone, { week_goal_id: goal.id, deadline: FRIDAY }, true);
  expect(await readTask(lead, undone)).toMatchObject({ deadline: FRIDAY, latest_deadline: FRIDAY });
  expect(await missesOf(undone)).toEqual([]);
});

it('takes back the postponement of an assignee who moves a later goal away and back', async () => {
  const task = await addTask(lead, nextGoal, { deadline: NEXT_FRIDAY, member_ids: [member.id] });
  await edit(member, GOALS, nextGoal, { week_time_id: '2026-03-23' });
  expect(await missesOf(task)).toMatchObject([{ cause: 'POSTPONED' }]);
  await edit(member, GOALS, nextGoal, { week_time_id: NEXT });
  expect((await readTask(lead, task)).deadline).toBe(NEXT_FRIDAY);
  expect(await missesOf(task)).toEqual([]);
});

it.each([
  ['an edit', (task, fields) => editTask(lead, task, fields)],
  ['a bulk edit', inBulk],
])('brings the due date of a task that leaves the backlog by %s', async (_, change) => {
  const task = await addDue();
  await change(task, { status: 'BACKLOG' });
  await edit(lead, GOALS, goal, { week_time_id: NEXT });
  await change(task, { status: 'TO_DO' });
  expect((await readTask(lead, task)).deadline).toBe(NEXT_FRIDAY);
  studio.setClock('2026-03-10T09:00+07:00');
  await editTask(member, task, { status: 'COMPLETED' });
  expect(await missesOf(task)).toEqual([]);
});

it('leaves the due date alone when shelving is undone', async () => {
  const task = await addTask(lead, nextGoal, { deadline: FRIDAY });
  await inBulk(task, { status: 'BACKLOG' });
  expect(await inBulk(task, { status: 'TO_DO' }, true)).toMatchObject([{ deadline: FRIDAY }]);
});

it("restores a task into its goal's new week with a due date in that week, and no miss", async () => {
  const task = await addDue();
  const subtask = await addSubtask(lead, task);
  await remove(lead, TASKS, task);
  await edit(lead, GOALS, goal, { week_time_id: NEXT });
  studio.setClock('2026-03-14T09:00+07:00');
  await restore(task);
  for (const each of [task, subtask])
    expect((await readTask(lead, each)).deadline).toBe(NEXT_FRIDAY);
  await editTask(member, task, { status: 'COMPLETED' });
  expect(await missesOf(task)).toEqual([]);
});

describe('deleting a goal', () => {
  const shelve = async (name) =>
    editTask(member, await addTask(lead, goal, { name }), { status: 'BACKLOG' });

  it('leaves its backlog cards, and restoring it takes back those that are still there', async () => {
    await addSubtask(lead, await addDue({ name: 'Planned' }), { status: 'BACKLOG' });
    const [shelved, replanned] = [await shelve('Shelved'), await shelve('Replanned')];
    const subtask = await addSubtask(lead, shelved);

    await remove(lead, GOALS, goal);
    expect(namesOf(await listIn(lead, TASKS, project))).toEqual(['Shelved', 'Replanned']);
    expect((await readTask(lead, subtask)).week_goal_id).toBeNull();
    expect(await listIn(lead, '/v1/trash', project, { limit: 10 })).toMatchObject([
      { total_inside: 1 },
    ]);

    await editTask(lead, replanned, { status: 'TO_DO', week_goal_id: nextGoal.id });
    await restore(goal);
    expect(namesOf((await read(lead, GOALS, goal)).tasks)).toEqual(['Planned', 'Shelved']);
    expect((await readTask(lead, subtask)).week_goal_id).toBe(goal.id);
  });

  it('does not hold back a backlog card that was deleted before', async () => {
    const shelved = await shelve('Shelved');
    await remove(lead, TASKS, shelved);
    await remove(lead, GOALS, goal);
    await restore(shelved);
    expect(await readTask(lead, shelved)).toMatchObject({ status: 'BACKLOG', week_goal: null });
  });
});
