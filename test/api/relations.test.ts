import { dataOf } from '../support/caller';
import { addDocument } from '../support/documents';
import {
  addGoal,
  addPerson,
  addProject,
  addStaffedProject,
  addTask,
  addTasks,
  editTask,
  readTask,
  TASKS,
  WEEK,
} from '../support/factories';
import { useStudio } from '../support/studio';
import {
  blockedIn,
  follow,
  newsOf,
  relate,
  relating,
  RELATIONS,
  relationsOf,
  WORK_ITEMS,
} from '../support/tracker';
import {
  addBlocker,
  addBug,
  addComment,
  addTeam,
  BLOCKERS,
  BUGS,
  edit,
  idsOf,
  listIn,
  refusalOf,
  remove,
} from '../support/work';

const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });
let team, lead, member, freelancer, client, project, goal;
beforeAll(() => studio.addWorker());
beforeEach(async () => {
  ({ lead, member, freelancer, client } = team = await addTeam(studio.admin));
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

async function unblockingsOf(person) {
  await studio.settled();
  return (await newsOf(person)).filter((news) => news.includes('unblocked'));
}

const privateTask = async (fields = {}) =>
  addTask(lead, await addGoal(lead, await addProject(lead, { visibility: 'PRIVATE' })), fields);

it('refuses a ring of blockers, also across projects and through the trash', async () => {
  const [a, b] = await addTasks(lead, goal, ['A', 'B']);
  const c = await privateTask();
  await relate(lead, a, 'BLOCKS', b);
  await relate(lead, b, 'BLOCKS', c);
  await remove(lead, TASKS, b);
  expect(await refusalOf(relating(lead, c, 'BLOCKS', a), 409)).toBe(
    `${a.prefix_code} already blocks ${c.prefix_code}, directly or through other work`,
  );
  await relating(lead, a, 'BLOCKS', a).expect(400);
  await relate(lead, a, 'RELATES', c);
  await relating(lead, c, 'RELATES', a).expect(409);
});

it('lets only one of two opposite blocks through, when they come at once', async () => {
  const [a, b] = [await addTask(lead, goal), await privateTask()];
  const answers = await Promise.all([
    relating(lead, a, 'BLOCKS', b),
    relating(lead, b, 'BLOCKS', a),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

it('tells the assignee once, when the last of its blockers is gone', async () => {
  const task = await addTask(lead, goal, { name: 'Pay', member_ids: [member.id] });
  const first = await addTask(lead, goal, { member_ids: [member.id] });
  const [bug, hidden] = [await addBug(lead, project), await privateTask()];
  for (const blocker of [first, bug, hidden]) await relate(lead, blocker, 'BLOCKS', task);
  expect((await blockedIn(member, project)).records).toEqual([{ id: task.id, total: 3 }]);

  await Promise.all([edit(lead, BUGS, bug, { status: 'CANCELLED' }), remove(lead, TASKS, hidden)]);
  expect(await unblockingsOf(member)).toEqual([]);
  await editTask(lead, first, { status: 'COMPLETED' });
  expect(await unblockingsOf(member)).toEqual([`Lead unblocked ${task.prefix_code} Pay`]);
  expect((await blockedIn(member, project)).records).toEqual([]);

  await editTask(lead, first, { status: 'IN_PROGRESS' });
  expect(idsOf(await listIn(lead, TASKS, project, { is_blocked: true }))).toEqual([task.id]);
});

it('tells once when two blockers in two projects are finished together', async () => {
  const task = await addTask(lead, goal, { member_ids: [member.id] });
  const blockers = [await privateTask(), await privateTask()];
  for (const blocker of blockers) await relate(lead, blocker, 'BLOCKS', task);
  await Promise.all(blockers.map((blocker) => editTask(lead, blocker, { status: 'COMPLETED' })));
  expect(await unblockingsOf(member)).toHaveLength(1);
});

it("counts its goal's blocker, which carrying over does not clear", async () => {
  const task = await addTask(lead, goal, { member_ids: [member.id] });
  const blocker = await addBlocker(lead, project, { week_goal_id: goal.id });
  expect((await blockedIn(client, project)).goal_ids).toEqual([goal.id]);
  await dataOf(lead.post('/v1/closed-weeks', { project_id: project.id, week_time_id: WEEK }));
  expect(await unblockingsOf(member)).toEqual([]);
  expect(idsOf(await listIn(lead, TASKS, project, { is_blocked: true }))).toEqual([task.id]);
  await edit(lead, BLOCKERS, blocker, { status: '30COMPLETED' });
  expect(await unblockingsOf(member)).toHaveLength(1);
});

it('shows nothing of a record that the reader cannot see', async () => {
  const [task, hidden] = [await addTask(lead, goal), await privateTask({ name: 'Secret' })];
  const relation = await relate(lead, hidden, 'BLOCKS', task);
  expect(await relationsOf(lead, task)).toMatchObject([
    { from: { name: 'Secret' }, to: { id: task.id } },
  ]);
  for (const reader of [member, freelancer, client]) {
    expect(await relationsOf(reader, task)).toEqual([]);
    await reader.get(`${RELATIONS}/${relation.id}`).expect(404);
    await reader.delete(`${RELATIONS}/${relation.id}`).expect(404);
    await relating(reader, hidden, 'RELATES', task).expect(404);
    const [item] = await dataOf(reader.get(WORK_ITEMS, { project_ids: project.id }));
    expect(item).toMatchObject({ blocked_by: [], is_blocked: reader !== client });
  }
});

it('cancels a duplicate, and reopens it as it was when the mark is removed', async () => {
  const original = await addBug(lead, project);
  const copy = await addTask(lead, goal, { status: 'IN_REVIEW' });
  const relation = await relate(member, copy, 'DUPLICATES', original);
  expect(relation.from.status).toBe('CANCELLED');
  await relating(member, original, 'DUPLICATES', copy).expect(409);
  await relating(member, copy, 'DUPLICATES', await addTask(lead, goal)).expect(409);
  await remove(member, RELATIONS, relation);
  expect((await readTask(lead, copy)).status).toBe('IN_REVIEW');

  await editTask(lead, copy, { status: 'CANCELLED' });
  await remove(member, RELATIONS, await relate(member, copy, 'DUPLICATES', original));
  expect((await readTask(lead, copy)).status).toBe('CANCELLED');
});

it("takes back only a duplicate's own cancelling, and gives it one original at a time", async () => {
  const [copy, first, second] = await addTasks(lead, goal, ['Copy', 'First', 'Second']);
  await relate(lead, copy, 'DUPLICATES', first);
  await remove(lead, TASKS, first);
  const relation = await relate(lead, copy, 'DUPLICATES', second);
  await dataOf(lead.post(`/v1/trash/${first.id}/restore`));
  expect(await relationsOf(lead, copy)).toMatchObject([{ to_id: second.id }]);

  for (const status of ['TO_DO', 'CANCELLED']) await editTask(lead, copy, { status });
  await remove(lead, RELATIONS, relation);
  expect((await readTask(lead, copy)).status).toBe('CANCELLED');
});

it("frees work when its blocker's project is deleted", async () => {
  const other = await addProject(lead);
  const waiting = await addTask(lead, goal, { name: 'Waiting', member_ids: [member.id] });
  await relate(lead, await addTask(lead, await addGoal(lead, other)), 'BLOCKS', waiting);
  await remove(studio.admin, '/v1/projects', other);
  await studio.settled();
  expect((await newsOf(member))[0]).toMatch(/unblocked.*Waiting/);
});

describe('following', () => {
  const heardBy = async (person, filter?) => (await studio.settled(), newsOf(person, filter));

  it('tells a follower of changes and comments, until they stop', async () => {
    const task = await addTask(lead, goal, { name: 'Pay' });
    const watcher = await addPerson(studio.admin);
    await follow(watcher, task);
    await editTask(lead, task, { status: 'CANCELLED' });
    await addComment(member, task);
    expect(await heardBy(watcher)).toHaveLength(2);
    expect((await newsOf(watcher))[1]).toBe(`Lead cancelled ${task.prefix_code} Pay`);
    expect(idsOf(await dataOf(watcher.get(WORK_ITEMS, { is_followed: true })))).toEqual([task.id]);
    await follow(watcher, task, 'DEFAULT');
    await addComment(member, task);
    expect(await heardBy(watcher)).toHaveLength(2);
  });

  it('works on a blocker and a document, and never past what one may see', async () => {
    const [blocker, document] = [
      await addBlocker(lead, project),
      await addDocument(lead, project, { is_shared: true }),
    ];
    const before = (await heardBy(client)).length;
    for (const record of [blocker, document]) await follow(client, record);
    await edit(lead, BLOCKERS, blocker, { name: 'Renamed' });
    await edit(lead, '/v1/documents', document, { title: 'Renamed' });
    expect(await heardBy(client)).toHaveLength(before + 2);
    await edit(lead, '/v1/documents', document, { is_shared: false, title: 'Internal' });
    expect(await heardBy(client)).toHaveLength(before + 1);
    await client.get(`/v1/follows/${document.id}`).expect(404);
  });

  it('lets only a mention through a mute, and lists it under Mentions', async () => {
    const task = await addTask(lead, goal, { member_ids: [member.id] });
    await studio.settled();
    await dataOf(member.put('/v1/notifications/mark-as-read', { is_all: true }));
    await follow(member, task, 'MUTE');
    await editTask(lead, task, { name: 'Renamed' });
    await addComment(lead, task);
    await addComment(lead, task, { content: `@${member.member.email}` });
    const unread = await heardBy(member, { is_read: false });
    expect(unread).toEqual([expect.stringContaining('mentioned')]);
    expect(await newsOf(member, { is_mention: true })).toEqual(unread);
  });
});
