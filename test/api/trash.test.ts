import { FileRemover } from '../../server/collaboration/files/file-remover';
import { TrashPurger } from '../../server/collaboration/trash/trash-purger';
import { Clock } from '../../server/platform/clock/clock';
import { pick } from '../../server/platform/records';
import { Housekeeping } from '../../workers/housekeeping/housekeeping';
import { dataOf } from '../support/caller';
import { addDocument, DOCUMENTS } from '../support/documents';
import {
  addGoal,
  addPerson,
  addStaffedProject,
  addSubtask,
  addTask,
  editProject,
  editTask,
  GOALS,
  NEXT_WEEK,
  readTask,
  taskFields,
  TASKS,
} from '../support/factories';
import { download, upload, withImage } from '../support/files';
import { addItem, addRelease, ITEMS, RELEASES } from '../support/releases';
import { useStudio } from '../support/studio';
import { itemsOf, restore, restoreMany, restoring, TRASH, trashOf } from '../support/trash';
import {
  addBlocker,
  addBug,
  addComment,
  addDeliverable,
  addFeature,
  addMilestone,
  addStep,
  addTeam,
  BLOCKERS,
  BUGS,
  commentFields,
  COMMENTS,
  commentsOn,
  convertToBug,
  edit,
  FEATURES,
  idsOf,
  like,
  MILESTONES,
  NOTIFICATIONS,
  read,
  refusalOf,
  remove,
  STEPS,
} from '../support/work';

const DAY_MS = 24 * 60 * 60 * 1000;
const PROJECTS = '/v1/projects';

const studio = useStudio();
let team, lead, member, project, goal, worker;
beforeAll(async () => {
  ({ lead, member } = team = await addTeam(studio.admin));
  worker = await studio.addWorker();
});
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

/** Without what a deletion and a restore are meant to change, at any depth. */
const unstamped = (record) =>
  JSON.parse(JSON.stringify(record), (key, value) =>
    ['version', 'updated_at', 'activity_logs'].includes(key) ? undefined : value,
  );

/** One of each kind, tied to one another, as [path, record]. Each comes before what holds it. */
async function oneOfEach() {
  const milestone = await addMilestone(lead, project);
  await edit(lead, GOALS, goal, { milestone_id: milestone.id });
  const task = await addTask(lead, goal, { member_ids: [member.id] });
  const [feature, release] = [await addFeature(lead, project), await addRelease(lead, project)];
  const item = await addItem(lead, release, { member_ids: [member.id] });
  const links = { feature_id: feature.id, week_goal_id: goal.id, release_item_id: item.id };
  const blocker = await addBlocker(lead, project, { week_goal_id: goal.id });
  await addDeliverable(member, goal);
  await like(lead, await addComment(member, task, { content: `@${lead.member.email}` }));
  return [
    [TASKS, await addSubtask(lead, task)],
    [TASKS, task],
    [BUGS, await addBug(lead, project, links)],
    [FEATURES, feature],
    [STEPS, await addStep(lead, blocker)],
    [BLOCKERS, blocker],
    [ITEMS, item],
    [RELEASES, release],
    [GOALS, goal],
    [MILESTONES, milestone],
    [DOCUMENTS, await addDocument(lead, project, { content: 'Text' })],
  ];
}

it('brings every kind back as it was, even all at once and in any order', async () => {
  const all = await oneOfEach();
  const readAll = () =>
    Promise.all(all.map(async ([path, record]) => unstamped(await read(lead, path, record))));
  const before = await readAll();
  for (const [path, record] of all) await remove(member, path, record);
  const records = all.map(([, record]) => record);
  expect(idsOf(await trashOf(lead, project))).toEqual(idsOf(records).reverse());

  expect(idsOf(await restoreMany(lead, records))).toEqual(idsOf(records));
  expect(await readAll()).toEqual(before);
  expect(await trashOf(lead, project)).toEqual([]);
});

it('brings a task back in its place, with its comments, files and only the sub-tasks that went with it', async () => {
  const [picture, attachment] = [await upload(lead), await upload(lead)];
  const task = await addTask(lead, goal, { name: 'Gone', description: withImage(picture) });
  const next = await addTask(lead, goal);
  const [kept, earlier] = [await addSubtask(lead, task), await addSubtask(lead, task)];
  const comment = await addComment(lead, task, { attachments: [attachment] });
  await remove(lead, TASKS, earlier);
  await remove(member, TASKS, task);
  await download(member, picture).expect(404);
  expect((await trashOf(lead, project))[0]).toMatchObject({
    kind: 'task',
    name: 'Gone',
    prefix_code: task.prefix_code,
    total_inside: 1,
    deleted_by: { id: member.id },
  });

  const { url } = await restore(member, task);
  expect(url).toBe(`/project-management/${project.id}/task/${task.id}`);
  expect(idsOf((await readTask(lead, task)).subtasks)).toEqual([kept.id]);
  expect(idsOf(await dataOf(lead.get(TASKS, { project_id: project.id })))).toEqual(
    idsOf([task, next]),
  );
  expect(idsOf(await commentsOn(member, task))).toEqual([comment.id]);
  for (const file of [picture, attachment]) await download(member, file).expect(200);
  await studio.settled();
  expect((await dataOf(lead.get(NOTIFICATIONS)))[0].content).toMatch(/^Member restored/);
  expect((await dataOf(lead.get(`${TASKS}/${task.id}/history`)))[0].action).toBe('task.restored');
});

it('names what must be restored first, and then restores nothing', async () => {
  const [earlier, inside] = [await addTask(lead, goal), await addTask(lead, goal)];
  const bug = await addBug(lead, project);
  await remove(lead, BUGS, bug);
  await remove(lead, TASKS, earlier);
  await remove(lead, GOALS, goal);
  expect(await refusalOf(restoring(lead, inside), 409)).toBe(
    'It was deleted with the goal Goal. Restore that instead.',
  );
  expect(await refusalOf(lead.post(`${TRASH}/restore-many`, itemsOf([bug, earlier])), 409)).toBe(
    'It belongs to the goal Goal, which is in the trash. Restore that first.',
  );
  expect(await trashOf(lead, project)).toHaveLength(3);
  await restore(lead, goal);
  expect(idsOf((await read(lead, GOALS, goal)).tasks)).toEqual([inside.id]);
});

it('catches up with a goal and a parent that have moved meanwhile', async () => {
  const [task, parent] = [await addTask(lead, goal), await addTask(lead, goal)];
  const subtask = await addSubtask(lead, parent);
  for (const each of [task, subtask]) await remove(lead, TASKS, each);
  await edit(lead, GOALS, goal, { week_time_id: NEXT_WEEK });
  const followed = { member_ids: [member.id], deadline: '2027-01-01' };
  await editTask(lead, parent, followed);
  await restoreMany(lead, [task, subtask]);
  expect(await readTask(lead, task)).toMatchObject({ week_time_id: NEXT_WEEK });
  expect(await readTask(lead, subtask)).toMatchObject({ week_time_id: NEXT_WEEK, ...followed });
});

it('finds a place for a record whose own is gone', async () => {
  const parent = await addTask(lead, goal);
  const subtask = await addSubtask(lead, parent);
  const feature = await addFeature(lead, project, 'Search');
  const bug = await addBug(lead, project, { feature_id: feature.id });
  for (const [path, record] of [
    [TASKS, subtask],
    [BUGS, bug],
    [FEATURES, feature],
  ])
    await remove(lead, path, record);
  await convertToBug(lead, parent);
  await addFeature(lead, project, 'SEARCH');
  await restoreMany(lead, [subtask, bug]);
  expect(await readTask(lead, subtask)).toMatchObject({ parent_id: null, status: 'BACKLOG' });
  expect((await read(lead, BUGS, bug)).feature_info.name).toBe('General');
  expect(await refusalOf(restoring(lead, feature), 409)).toMatch(/has another feature/);
});

it('fits tasks into a project that has changed between goals and tasks', async () => {
  const [alone, inside] = [
    await addTask(lead, goal),
    await addTask(lead, goal, { status: 'COMPLETED' }),
  ];
  await remove(lead, TASKS, alone);
  await remove(lead, GOALS, goal);
  await editProject(lead, project, { management_type: 'TASK' });
  for (const record of [goal, alone]) await restore(lead, record);
  const kept = pick(inside, ['status', 'completed_at', 'week_time_id']);
  expect(await readTask(lead, inside)).toMatchObject({
    ...kept,
    week_goal_id: null,
    label: 'TASK',
  });
  expect(await readTask(lead, alone)).toMatchObject({ week_goal_id: null, label: 'TASK' });

  for (const task of [alone, inside]) await remove(lead, TASKS, task);
  await editProject(lead, project, { management_type: 'GOAL' });
  await restore(lead, inside);
  expect(await readTask(lead, inside)).toMatchObject({
    ...kept,
    week_goal: { name: 'Restored tasks' },
    label: null,
  });
});

it('does not give open work back to someone who has been deactivated', async () => {
  const leaver = await addPerson(studio.admin);
  await editProject(lead, project, { member_ids: [leaver.id] });
  const theirs = { member_id: leaver.id };
  const [open, done] = [
    await addTask(lead, goal, theirs),
    await addTask(lead, goal, { ...theirs, status: 'COMPLETED' }),
  ];
  const [subtask, bug] = [await addSubtask(lead, open), await addBug(lead, project, theirs)];
  for (const [path, record] of [
    [GOALS, goal],
    [BUGS, bug],
  ])
    await remove(lead, path, record);
  await remove(studio.admin, '/v1/members', leaver);
  await restoreMany(lead, [subtask, goal, bug]);
  for (const task of [open, subtask]) expect((await readTask(lead, task)).member_ids).toEqual([]);
  expect((await read(lead, BUGS, bug)).member_id).toBeNull();
  expect(await readTask(lead, done)).toMatchObject(theirs);
});

it("refuses a chosen id that is another record's, whose files a purge would then take", async () => {
  const task = await addTask(lead, goal);
  const [comment, document] = [await addComment(lead, task), await addDocument(lead, project)];
  for (const { id } of [task, comment, document, member, project]) {
    await team.client.post(COMMENTS, commentFields(task, { id })).expect(409);
    await lead.post(TASKS, taskFields(goal, { id })).expect(409);
  }
});

it('restores once when two people ask at once, and not in a closed project', async () => {
  const task = await addTask(lead, goal);
  await remove(lead, TASKS, task);
  await editProject(lead, project, { status: 'CLOSE' });
  await restoring(lead, task).expect(409);
  await editProject(lead, project, { status: 'IN_PROGRESS' });
  const answers = await Promise.all([restoring(lead, task), restoring(member, task)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
  expect((await read(lead, GOALS, goal)).total_tasks).toBe(1);
});

it("keeps projects and global documents in the studio's trash, for those who could delete them", async () => {
  const document = await addDocument(member);
  await remove(member, DOCUMENTS, document);
  await remove(studio.admin, PROJECTS, project);
  expect(idsOf(await trashOf(studio.admin))).toEqual([project.id, document.id]);
  expect(idsOf(await trashOf(member))).toEqual([document.id]);
  for (const other of [lead, team.freelancer, team.client]) {
    expect(await trashOf(other)).toEqual([]);
    for (const record of [document, project]) await restoring(other, record).expect(404);
  }
  await restore(member, document);
  await restore(studio.admin, project);
  expect(await read(team.client, GOALS, goal)).toMatchObject({ id: goal.id });
});

describe('after 30 days', () => {
  async function tidyAfter(days: number) {
    const then = new Date(Date.now() + days * DAY_MS);
    await studio.settled();
    const clock = jest.spyOn(worker.get(Clock), 'now').mockReturnValue(then);
    await worker.get(TrashPurger).removeExpired();
    await worker.get(FileRemover).removeUnlinked();
    clock.mockRestore();
  }
  const leftIn = async (...tables) => {
    const counts = tables.map(
      (table) => `(SELECT count(*)::int FROM ${table} WHERE project_id = $1)`,
    );
    return (await studio.sql(`SELECT ARRAY[${counts}] AS left`, [project.id]))[0].left;
  };

  it('refuses and hides a record that no worker has purged yet', async () => {
    studio.setClock(Date.now() - 30.1 * DAY_MS);
    await remove(lead, GOALS, goal);
    jest.restoreAllMocks();
    expect(await trashOf(lead, project)).toEqual([]);
    await restoring(lead, goal).expect(404);
    await worker.get(Housekeeping).run();
    expect(await leftIn('week_goals', 'trash')).toEqual([0, 0]);
  });

  it('purges a record with its comments and files, and keeps its log and its id', async () => {
    const all = await oneOfEach();
    const [, [, task]] = all;
    const [own, common] = [await upload(lead), await upload(lead)];
    await addComment(lead, task, { attachments: [own, common] });
    await addComment(lead, project, { attachments: [common] });
    for (const [path, record] of all) await remove(lead, path, record);
    await tidyAfter(29.9);
    expect(await trashOf(lead, project)).toHaveLength(all.length);

    await tidyAfter(30.1);
    const emptied = ['tasks', 'bugs', 'blockers', 'week_goals', 'releases', 'documents', 'trash'];
    expect(await leftIn('comments', 'features', ...emptied)).toEqual([
      1,
      1,
      ...emptied.map(() => 0),
    ]);
    expect(
      await studio.sql('SELECT FROM files WHERE id = $1', [own.url.split('/').at(-1)]),
    ).toEqual([]);
    await download(member, common).expect(200);
    const log = await dataOf(
      studio.admin.get('/v1/activity-logs', { project_id: project.id, limit: 100 }),
    );
    expect(log).toContainEqual(
      expect.objectContaining({ action: 'task.deleted', entity_name: task.name }),
    );
    await lead.post(TASKS, taskFields(await addGoal(lead, project), { id: task.id })).expect(409);
  });

  it('leaves the records that only pointed to it', async () => {
    const all = await oneOfEach();
    const recordAt = (path) => all.findLast(([each]) => each === path)[1];
    const later = await addGoal(lead, project, { milestone_id: recordAt(MILESTONES).id });
    for (const path of [GOALS, RELEASES, MILESTONES]) await remove(lead, path, recordAt(path));
    await tidyAfter(31);
    expect(await read(lead, BUGS, recordAt(BUGS))).toMatchObject({
      week_goal_id: null,
      release_item_id: null,
    });
    expect(await read(lead, BLOCKERS, recordAt(BLOCKERS))).toMatchObject({ week_goal_id: null });
    expect(await read(lead, GOALS, later)).toMatchObject({ milestone_id: null });
  });

  it("purges a deleted project's work, and no other's", async () => {
    await oneOfEach();
    await addComment(lead, project);
    const elsewhere = await addTask(lead, await addGoal(lead, await addStaffedProject(team)));
    await remove(studio.admin, PROJECTS, project);
    await tidyAfter(31);
    expect(await leftIn('tasks', 'bugs', 'comments', 'documents', 'search_entries')).toEqual([
      0, 0, 0, 0, 0,
    ]);
    await restoring(studio.admin, project).expect(404);
    expect(await readTask(lead, elsewhere)).toMatchObject({ id: elsewhere.id });
  });
});
