import { dataOf } from '../support/caller';
import {
  addGoal,
  addProject,
  addStaffedProject,
  addSubtask,
  addTask,
  editProject,
  GOALS,
  NEXT_WEEK,
  taskFields,
  TASKS,
  WEEK,
} from '../support/factories';
import { download, MP4, upload, withImage } from '../support/files';
import { useStudio } from '../support/studio';
import {
  addBug,
  addComment,
  addDeliverable,
  addTeam,
  AS_BUG,
  BUGS,
  commentsOn,
  convertToBug,
  convertToTask,
  read,
  refusalOf,
  remove,
} from '../support/work';

const studio = useStudio();
let team, lead, member, freelancer, client, project, goal;
beforeAll(async () => {
  team = await addTeam(studio.admin);
  ({ lead, member, freelancer, client } = team);
  await studio.addWorker();
});
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

const kindOf = async (record) => (await read(lead, '/v1/records', record)).kind;

async function actionsOf(path, record) {
  await studio.settled();
  return (await dataOf(lead.get(`${path}/${record.id}/history`))).map(({ action }) => action);
}

it('makes a bug of a task, with its id, code, comments, files and history', async () => {
  const [picture, attachment] = [await upload(lead), await upload(lead)];
  const task = await addTask(lead, goal, {
    description: withImage(picture),
    member_ids: [member.id],
    estimate_hour: 3,
  });
  const comment = await addComment(lead, task, { attachments: [attachment] });

  const bug = await convertToBug(member, task);
  const { id, prefix_code, description } = task;
  expect(bug).toMatchObject({
    id,
    prefix_code,
    description,
    ...AS_BUG,
    title: task.name,
    status: 'BACKLOG',
    member_id: member.id,
    estimate_hour: 3,
    creator_id: lead.id,
    feature_info: { name: 'General' },
  });
  await lead.get(`${TASKS}/${id}`).expect(404);
  expect(await kindOf(task)).toBe('bug');
  expect((await read(lead, GOALS, goal)).total_tasks).toBe(0);
  expect(await actionsOf(BUGS, bug)).toEqual(['task.converted', 'task.created']);

  expect(await commentsOn(member, bug)).toMatchObject([{ id: comment.id, entity_type: 'ISSUE' }]);
  expect(await commentsOn(client, bug)).toEqual([]);
  await download(member, attachment).expect(200);
  await download(client, attachment).expect(404);
  await download(client, picture).expect(200);
});

it('makes a task of a bug, keeping what a task has no field for and its comments internal', async () => {
  const [picture, video] = [await upload(client), await upload(client, MP4, 'clip.mp4')];
  const bug = await addBug(client, project, {
    priority: 'URGENT',
    expected_result: 'A <b>total</b>',
    image_links: [picture.url],
    video_links: [video.url],
    record_link: 'https://example.com/?a=1&b="2"',
  });
  await addComment(lead, bug);

  const new_goal = { name: 'g'.repeat(255), type: 'GOAL' };
  const task = await convertToTask(member, bug, { week_time_id: WEEK, new_goal });
  expect(task).toMatchObject({
    id: bug.id,
    prefix_code: bug.prefix_code,
    priority: '40URGENT',
    status: 'TO_DO',
    week_goal: new_goal,
  });
  for (const part of ['A &lt;b&gt;total', picture.url, video.url, 'https://example.com/?a=1'])
    expect(task.description).toContain(part);
  for (const file of [picture, video]) await download(freelancer, file).expect(200);
  expect(await commentsOn(member, task)).toMatchObject([
    { entity_type: 'TASK', is_internal: true },
  ]);
  expect(await commentsOn(client, task)).toEqual([]);
  expect(await actionsOf(TASKS, task)).toEqual(['bug.converted', 'bug.created']);
  await lead.get(`${BUGS}/${bug.id}`).expect(404);
});

it('converts back and forth with rising versions', async () => {
  const task = await addTask(lead, goal, { member_ids: [member.id] });
  await remove(lead, TASKS, await addSubtask(lead, task));
  const bug = await convertToBug(lead, task);
  const again = await convertToTask(lead, bug, { week_goal_id: goal.id });
  expect(again).toMatchObject({ id: task.id, member_ids: [member.id], subtasks: [] });
  expect(bug.version).toBeGreaterThan(task.version);
  expect(again.version).toBeGreaterThan(bug.version);
  expect(await kindOf(task)).toBe('task');
});

it('assigns nobody who has left the project', async () => {
  const bug = await addBug(lead, project, { member_id: member.id });
  const task = await addTask(lead, goal, { member_ids: [member.id, freelancer.id] });
  await editProject(lead, project, { member_ids: [] });
  expect((await convertToTask(lead, bug, { week_goal_id: goal.id })).member_ids).toEqual([]);
  expect((await convertToBug(lead, task)).member_id).toBe(freelancer.id);
});

it('needs only a week in a project that is managed by tasks', async () => {
  const bug = await addBug(lead, await addProject(lead, { management_type: 'TASK' }));
  expect(await convertToTask(lead, bug, { week_time_id: WEEK })).toMatchObject({
    week_time_id: WEEK,
    week_goal_id: null,
  });
});

it('says why it refuses, and leaves nothing behind', async () => {
  const parent = await addTask(lead, goal);
  const subtask = await addSubtask(lead, parent);
  const { task: delivered } = await addDeliverable(lead, goal);
  const bug = await addBug(lead, project, { image_links: [(await upload(lead)).url] });
  const toBug = (task, fields = AS_BUG) => lead.post(`${TASKS}/${task.id}/convert-to-bug`, fields);
  const toTask = (fields) => lead.post(`${BUGS}/${bug.id}/convert-to-task`, fields);
  await studio.settled();
  const before = await studio.fingerprint();

  expect(await refusalOf(toBug(parent), 409)).toMatch(/with sub-tasks/);
  expect(await refusalOf(toBug(subtask), 409)).toMatch(/A sub-task/);
  expect(await refusalOf(toBug(delivered), 409)).toMatch(/deliverable/);
  expect(await refusalOf(toBug(parent, { priority: 'LOW' }))).toBe('Severity is required');
  expect(await refusalOf(toTask({}))).toBe('Week goal cannot be empty!');
  // Refused late: by then the goal is made and the bug is deleted.
  const new_goal = { name: 'Fixes', type: 'GOAL' };
  expect(await refusalOf(toTask({ week_time_id: NEXT_WEEK, new_goal, deadline: WEEK }))).toMatch(
    /before the chosen week/,
  );
  expect(await studio.fingerprint()).toEqual(before);
});

it("refuses a new task that asks for a bug's id", async () => {
  const { id } = await addBug(lead, project);
  await lead.post(TASKS, taskFields(goal, { id })).expect(409);
});
