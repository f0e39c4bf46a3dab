import {
  addGoal,
  addPerson,
  addStaffedProject,
  addTask,
  addTasks,
  editProject,
  editTask,
  GOALS,
  NEXT_WEEK,
  numbered,
  TASKS,
} from '../support/factories';
import { listenAs } from '../support/listener';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import {
  addBlocker,
  addBug,
  addComment,
  addDeliverable,
  addStep,
  addTeam,
  BLOCKERS,
  BUGS,
  COMMENTS,
  convertToBug,
  convertToTask,
  DELIVERABLES,
  edit,
  idsOf,
  NOTIFICATIONS,
  remove,
  share,
} from '../support/work';

const studio = useStudio();
let team, lead, member, freelancer, client, project, goal, page;
beforeAll(async () => {
  team = await addTeam(studio.admin);
  ({ lead, member, freelancer, client } = team);
  await Promise.all([studio.addWorker(), studio.addWorker()]);
});
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
  page = `/project-management/${project.id}`;
  await news();
});

async function inboxOf(person) {
  await studio.settled();
  return (await person.get(NOTIFICATIONS).expect(200)).body;
}

/** What each of the team was told since the last call, as "ACTION type url". */
async function news(people = team) {
  const told = {};
  for (const [name, person] of Object.entries(people)) {
    const { data } = await inboxOf(person);
    if (data.length === 0) continue;
    told[name] = data
      .map(({ action, entity_type, url }) => `${action} ${entity_type} ${url}`)
      .join();
    await person.put(`${NOTIFICATIONS}/delete`, { is_all: true });
  }
  return told;
}

it("tells a task's people what others do to it", async () => {
  const task = await addTask(lead, goal, { member_id: member.id });
  const link = `task ${page}/task/${task.id}`;
  expect(await news()).toEqual({ member: `ASSIGN ${link}` });
  await editTask(member, task, { name: 'Renamed' });
  expect(await news()).toEqual({ lead: `UPDATE ${link}` });
  await editTask(lead, task, { member_id: freelancer.id });
  expect(await news()).toEqual({ member: `UNASSIGN ${link}`, freelancer: `ASSIGN ${link}` });
  await editTask(lead, task, { after_id: null });
  expect(await news()).toEqual({});
  await editTask(lead, task, { week_goal_id: (await addGoal(lead, project)).id });
  expect(await news()).toEqual({ freelancer: `MOVE ${link}` });
  await remove(lead, TASKS, task);
  expect(await news()).toEqual({ freelancer: `DELETE task ${page}` });
});

it("tells of a Client's bug, but never tells the Client of its discussion", async () => {
  const bug = await addBug(client, project);
  const link = `issue ${page}/bug/${bug.id}`;
  expect(await news()).toEqual({ lead: `UPDATE ${link}` });
  await edit(lead, BUGS, bug, { member_id: member.id });
  expect(await news()).toEqual({ member: `ASSIGN ${link}`, client: `UPDATE ${link}` });
  const comment = await addComment(lead, bug, { content: `@${client.member.email}` });
  expect(await news()).toEqual({ member: `COMMENT ${link}?comment=${comment.id}` });
  await convertToTask(lead, bug, { week_goal_id: goal.id });
  const asTask = `UPDATE task ${page}/task/${bug.id}`;
  expect(await news()).toEqual({ member: asTask, client: asTask });
});

it('tells of goals and blockers', async () => {
  await edit(member, GOALS, goal, { status: 'COMPLETED' });
  expect(await news()).toEqual({ lead: `UPDATE goal ${page}/goal/${goal.id}` });
  const blocker = await addBlocker(member, project);
  const update = `UPDATE blocker ${page}/blocker/${blocker.id}`;
  expect(await news()).toEqual({ lead: update });
  await addStep(lead, blocker);
  expect(await news()).toEqual({ member: update });
  await remove(lead, BLOCKERS, blocker);
  expect(await news()).toEqual({ member: `DELETE blocker ${page}?t=blockers` });
});

it.each([
  ['ACCEPTED', 'APPROVED'],
  ['CHANGES_REQUESTED', 'REJECTED'],
])('follows a deliverable to %s', async (status, action) => {
  const deliverable = await addDeliverable(member, goal);
  const link = `deliverable ${page}/deliverable/${deliverable.id}`;
  expect(await news()).toEqual({ lead: `UPDATE ${link}` });
  await share(lead, deliverable);
  expect(await news()).toEqual({ client: `UPDATE ${link}` });
  await edit(client, DELIVERABLES, deliverable, { status, feedback: 'Darker' });
  expect(await news()).toEqual({ lead: `${action} ${link}`, member: `${action} ${link}` });
});

it('tells people of their place in a project', async () => {
  const link = `project ${page}?t=information`;
  for (const [fields, action] of [
    [{ member_ids: [] }, 'UNASSIGN_MEMBER'],
    [{ member_ids: [member.id] }, 'ASSIGN_MEMBER'],
    [{ qc_id: member.id }, 'ASSIGN_QC'],
    [{ tech_lead_id: member.id }, 'ASSIGN_TECH_LEAD'],
    [{ product_owner_id: member.id }, 'ASSIGN_PO'],
    [{ project_manager_id: member.id }, 'ASSIGN_PM'],
  ]) {
    await editProject(lead, project, fields);
    expect(await news()).toEqual({ member: `${action} ${link}` });
  }
});

it('notifies an address only after an @, and only once through edits', async () => {
  const qa = await addPerson(studio.admin, { email: 'qa.lead@example.com' });
  const dev = await addPerson(studio.admin, { email: 'dev@example.com' });
  await editProject(lead, project, { member_ids: [qa.id, dev.id] });
  await news({ qa, dev });

  const comment = await addComment(lead, project, {
    content: 'Ask @qa.lead@example.com, or write to dev@example.com.',
  });
  const mentioned = `MENTIONED project ${page}?t=discussion&comment=${comment.id}`;
  expect(await news({ qa, dev })).toEqual({ qa: mentioned });
  await edit(lead, COMMENTS, comment, { content: '@qa.lead@example.com @dev@example.com' });
  expect(await news({ qa, dev })).toEqual({ dev: mentioned });
  await edit(lead, COMMENTS, comment, { content: 'Nobody' });
  const again = await edit(lead, COMMENTS, comment, { content: '@dev@example.com' });
  expect(idsOf(again.mentioned_members)).toEqual([dev.id]);
  expect(await news({ qa, dev })).toEqual({});
});

it('quotes a comment as it is now, and goes with it', async () => {
  const question = await addComment(client, goal);
  const reply = await addComment(member, goal, { parent_comment_id: question.id });
  await edit(member, COMMENTS, reply, { content: `Ask @${lead.member.email}` });
  expect((await inboxOf(client)).data).toMatchObject([
    { convert_content: 'Member replied to you on Goal: Ask @Lead' },
  ]);
  await remove(member, COMMENTS, reply);
  expect(await inboxOf(client)).toEqual({ data: [], total: 0, unread: 0 });
});

it("stops quoting a record's comments when the record is deleted", async () => {
  for (const [path, record] of [
    [TASKS, await addTask(member, goal)],
    [BUGS, await addBug(member, project)],
  ]) {
    await addComment(lead, record);
    expect((await inboxOf(member)).unread).toBe(1);
    await remove(member, path, record);
    expect(await inboxOf(member)).toEqual({ data: [], total: 0, unread: 0 });
  }
});

it('names what changed, and the main record of a change to several', async () => {
  const task = await addTask(lead, goal, { is_deliverable: true });
  await editTask(member, task, { priority: '40URGENT' });
  await editTask(member, task, {
    name: 'Logo',
    status: 'PENDING',
    deadline: NEXT_WEEK,
    estimate_hour: 1,
  });
  await editTask(member, task, { status: 'COMPLETED', deliverable: { value: 'Done' } });
  await remove(member, GOALS, goal);
  const bug = await edit(member, BUGS, await addBug(lead, project), { deadline: NEXT_WEEK });
  expect((await inboxOf(lead)).data.map(({ content }) => content).reverse()).toEqual([
    `Member changed the priority of ${task.prefix_code} Task`,
    `Member changed the name, status and 2 more fields of ${task.prefix_code} Logo`,
    'Member handed in Logo',
    'Member deleted the goal Goal',
    `Member changed the deadline of ${bug.prefix_code} Bug`,
  ]);
});

it('calls it an update when one call assigns someone here and unassigns them there', async () => {
  const items = [
    { id: (await addBug(lead, project)).id, member_id: member.id },
    { id: (await addBug(member, project, { member_id: member.id })).id, member_id: null },
  ];
  await lead.put(`${BUGS}/update-many`, { items }).expect(200);
  expect((await inboxOf(member)).data).toMatchObject([
    { action: 'UPDATE', content: 'Lead changed 2 bugs' },
  ]);
});

it('tells the assignee whom a conversion to a bug drops', async () => {
  const task = await addTask(lead, goal, { member_ids: [member.id, freelancer.id] });
  await news();
  await convertToBug(lead, task);
  const link = `issue ${page}/bug/${task.id}`;
  expect(await news()).toEqual({ member: `UPDATE ${link}`, freelancer: `UNASSIGN ${link}` });
});

it('gives one notification for a bulk change of 200', async () => {
  await addTasks(lead, goal, numbered(200), { member_id: member.id });
  expect((await inboxOf(member)).data).toMatchObject([
    { content: 'Lead assigned you to 200 tasks', count: 200, url: page },
  ]);
  await news();
  await edit(lead, GOALS, goal, { week_time_id: NEXT_WEEK });
  expect(await news()).toEqual({ member: `MOVE task ${page}` });
  await remove(lead, GOALS, goal);
  expect(await news()).toEqual({ member: `DELETE task ${page}` });
});

it('stores and pushes each once, with two workers', async () => {
  const { records } = await listenAs(member);
  const tasks = await Promise.all(
    numbered(20).map((name) => addTask(lead, goal, { name, member_id: member.id })),
  );
  const { data, total } = await inboxOf(member);
  expect([total, data.map(({ entity_id }) => entity_id).sort()]).toEqual([20, idsOf(tasks).sort()]);
  await until(() => expect(records('notification')).toHaveLength(20));
  expect(records('notification').map((change) => change.data)).toEqual(
    expect.arrayContaining(data),
  );
});

it("marks and deletes some or all of one's own", async () => {
  for (const name of numbered(3))
    await addTask(lead, goal, { name, member_ids: [member.id, freelancer.id] });
  const ids = [(await inboxOf(member)).data[0].id, (await inboxOf(freelancer)).data[0].id];
  await member.put(`${NOTIFICATIONS}/delete`, { ids: [] }).expect(400);
  for (const [action, choice, total, unread] of [
    ['mark-as-read', { ids }, 3, 2],
    ['delete', { ids }, 2, 2],
    ['mark-as-read', { is_all: true, ids: null }, 2, 0],
    ['delete', { is_all: true }, 0, 0],
  ]) {
    await member.put(`${NOTIFICATIONS}/${action}`, choice).expect(200);
    expect(await inboxOf(member)).toMatchObject({ total, unread });
  }
  expect(await inboxOf(freelancer)).toMatchObject({ total: 3, unread: 3 });
});

it('hides what someone can no longer see, and tells them no more', async () => {
  const task = await addTask(lead, goal, { member_id: freelancer.id });
  expect((await inboxOf(freelancer)).unread).toBe(1);
  await editProject(lead, project, { freelancer_ids: [] });
  await editTask(lead, task, { name: 'After' });
  expect(await inboxOf(freelancer)).toEqual({ data: [], total: 0, unread: 0 });

  await editProject(lead, project, { freelancer_ids: [freelancer.id] });
  expect((await inboxOf(freelancer)).data.map(({ action }) => action)).toEqual([
    'ASSIGN_MEMBER',
    'ASSIGN',
  ]);
});

it('hides from a Client a comment that has become internal', async () => {
  const task = await addTask(lead, goal);
  await addComment(lead, task, { content: `@${client.member.email}` });
  expect((await inboxOf(client)).total).toBe(1);
  await convertToBug(lead, task);
  expect(await inboxOf(client)).toEqual({ data: [], total: 0, unread: 0 });
});
