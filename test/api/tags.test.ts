import { dataOf, namesOf } from '../support/caller';
import {
  addGoal,
  addProject,
  addStaffedProject,
  addTask,
  addTasks,
  editProject,
  editTask,
  readTask,
  TASKS,
} from '../support/factories';
import { addItem, addRelease } from '../support/releases';
import { useStudio } from '../support/studio';
import { addTag, TAGS } from '../support/tracker';
import {
  addBug,
  addTeam,
  BUGS,
  convertToBug,
  convertToTask,
  edit,
  idsOf,
  listIn,
  read,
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

it('puts tags on tasks and bugs, filters by them, and keeps them through a conversion', async () => {
  const [ui, api] = [
    await addTag(member, project, { name: 'UI' }),
    await addTag(freelancer, project, { name: 'api' }),
  ];
  const task = await addTask(lead, goal, { name: 'Tagged', tag_ids: [ui.id, api.id] });
  await addTask(lead, goal);
  const bug = await addBug(lead, project, { tag_ids: [api.id] });
  expect(task.tags).toEqual([api, ui].map(({ id, name, color }) => ({ id, name, color })));
  expect(namesOf(await listIn(lead, TASKS, project, { tag_ids: ui.id }))).toEqual(['Tagged']);
  expect(idsOf(await listIn(lead, BUGS, project, { tag_ids: api.id }))).toEqual([bug.id]);
  expect(await listIn(lead, BUGS, project, { tag_ids: ui.id })).toEqual([]);
  expect((await editTask(lead, task, { tag_ids: task.tag_ids.toReversed() })).version).toBe(
    task.version,
  );
  expect((await convertToBug(lead, task)).tags).toEqual(task.tags);
  expect((await edit(lead, BUGS, bug, { tag_ids: [] })).tags).toEqual([]);
});

it('refuses a name that is taken in any letter case, but not one that differs by its accents', async () => {
  await addTag(lead, project, { name: 'Lỗi' });
  const studioWide = await addTag(member);
  const adding = (name) => lead.post(TAGS, { project_id: project.id, name });
  expect(await refusalOf(adding('LỖI'), 409)).toBe('There is already a tag named LỖI');
  await adding(studioWide.name.toUpperCase()).expect(409);
  await adding('Lời').expect(200);
});

it('makes one tag of two that are typed at once', async () => {
  const answers = await Promise.all(
    [lead, member].map((by) => by.post(TAGS, { name: project.id })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

it("refuses another project's tag, until it is made studio-wide", async () => {
  const tag = await addTag(lead, await addProject(lead));
  const task = await addTask(lead, goal);
  expect(await refusalOf(lead.put(`${TASKS}/${task.id}`, { tag_ids: [tag.id] }))).toBe(
    'There is no such tag in this project',
  );
  await edit(lead, TAGS, tag, { project_id: null });
  expect((await editTask(lead, task, { tag_ids: [tag.id] })).tag_ids).toEqual([tag.id]);
  await member.put(`${TAGS}/${tag.id}`, { name: 'Mine' }).expect(403);
  await remove(lead, TAGS, tag);
  expect((await readTask(lead, task)).tags).toEqual([]);
});

it('shows a Client only the tags on work that they see', async () => {
  const [used, shelved] = [await addTag(lead), await addTag(lead, project)];
  await addTag(lead, project);
  await addTask(lead, goal, { tag_ids: [used.id] });
  await addTask(lead, goal, { tag_ids: [shelved.id], status: 'BACKLOG' });
  await editProject(lead, project, { client_sees_backlog: false });
  expect(idsOf(await dataOf(client.get(TAGS)))).toEqual([used.id]);
  const bug = await addBug(client, project);
  await client.put(`${BUGS}/${bug.id}`, { tag_ids: [used.id] }).expect(403);
});

it('links tasks to a release item as it does bugs, and counts neither once cancelled', async () => {
  const item = await addItem(lead, await addRelease(lead, project));
  const [first, second] = await addTasks(lead, goal, ['A', 'B'], { release_item_id: item.id });
  const bug = await addBug(lead, project, { release_item_id: item.id });
  const shown = () => read(lead, '/v1/release-items', item);
  await editTask(lead, first, { status: 'COMPLETED' });
  expect(await shown()).toMatchObject({
    total_tasks: 2,
    open_tasks: 1,
    open_issues: 1,
    tasks: [{ name: 'A' }, { name: 'B' }],
  });
  await editTask(lead, second, { status: 'CANCELLED' });
  await convertToTask(lead, bug, { week_goal_id: goal.id });
  expect(await shown()).toMatchObject({ total_tasks: 2, open_tasks: 1, total_issues: 0 });
  const elsewhere = await addTask(lead, await addGoal(lead, await addProject(lead)));
  await lead.put(`${TASKS}/${elsewhere.id}`, { release_item_id: item.id }).expect(400);
});

it('lets only a backlog task lose its last assignee', async () => {
  const task = await addTask(lead, goal, { member_ids: [member.id] });
  expect(await refusalOf(lead.put(`${TASKS}/${task.id}`, { member_ids: [] }))).toBe(
    'Assignee is required',
  );
  await editTask(lead, task, { status: 'BACKLOG' });
  expect((await editTask(lead, task, { member_ids: [] })).assignees).toEqual([]);
});
