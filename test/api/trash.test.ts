import { pick } from '../../server/platform/utils/collections';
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
  PROJECTS,
  readTask,
  TASKS,
} from '../support/factories';
import { download, upload, withImage } from '../support/files';
import { addOneOfEach } from '../support/one-of-each';
import { useStudio } from '../support/studio';
import { itemsOf, restore, restoreMany, restoring, TRASH, trashOf } from '../support/trash';
import {
  addBug,
  addComment,
  addFeature,
  addTeam,
  BUGS,
  commentsOn,
  convertToBug,
  edit,
  FEATURES,
  idsOf,
  NOTIFICATIONS,
  read,
  refusalOf,
  remove,
} from '../support/work';

const studio = useStudio();
let team, lead, member, project, goal;
beforeAll(async () => {
  ({ lead, member } = team = await addTeam(studio.admin));
  await studio.addWorker();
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

it('brings every kind back as it was, even all at once and in any order', async () => {
  const all = await addOneOfEach(team, project, goal);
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

it('shows a code in the trash only for a task or a bug', async () => {
  const all = await addOneOfEach(team, project, goal);
  for (const [path, record] of all) await remove(member, path, record);
  const codes = Object.fromEntries(
    (await trashOf(lead, project)).map(({ id, prefix_code }) => [id, prefix_code]),
  );
  expect(codes).toEqual(
    Object.fromEntries(all.map(([, { id, prefix_code = null }]) => [id, prefix_code])),
  );
  expect(codes[goal.id]).toBeNull();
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
