import { recordPath } from '../../server/contract/pages';
import { dataOf } from '../support/caller';
import { addGoal, addProject, addTask, addTasks, editTask, readTask } from '../support/factories';
import { addItem, addRelease } from '../support/releases';
import { moveTo } from '../support/tracker';
import { addBlocker, addBug, addComment, BUGS } from '../support/work';
import { expect, test } from './support/fixtures';
import {
  bell,
  button,
  card,
  choose,
  comment,
  drawer,
  enter,
  expectHistory,
  expectLane,
  expectLive,
  expectToast,
  expectWellMade,
  fromMenu,
  lane,
  modal,
  nameBox,
  press,
} from './support/screen';

const combobox = (page, name) => drawer(page).getByRole('combobox', { name, exact: true });
const relations = (page) => drawer(page).getByRole('region', { name: 'Relations' });

test('a tag is made by typing, filters the board, and is renamed everywhere', async ({
  cast,
  world,
  open,
}) => {
  const [task] = await addTasks(cast.lead, world.goal, ['Pay', 'Ship']);
  const watcher = await open(cast.lead, world.board);
  const page = await open(cast.member, world.taskPath(task));
  await choose(drawer(page), 'Tags', 'payments', { staysOpen: true });
  await expect(card(watcher, 'Pay').locator('.tag')).toHaveText(['payments']);

  await button(watcher, 'Filter').click();
  await watcher.getByRole('option', { name: 'payments' }).click();
  await press(watcher, 'Escape');
  await expectLane(watcher, 'To do', ['Pay']);

  await page.goto(`${world.board}?t=information`);
  await button(page, 'Edit tags').click();
  await page.getByLabel('Name of payments').fill('billing');
  await press(page, 'Enter');
  await expect(card(watcher, 'Pay').locator('.tag')).toHaveText(['billing']);
  await expectWellMade(page);
});

test('a blocked card says so until its blocker closes, and a duplicate is cancelled', async ({
  cast,
  world,
  open,
}) => {
  const [blocker, waiting, twin] = await addTasks(
    cast.lead,
    world.goal,
    ['Design', 'Build', 'Twin'],
    { member_ids: [cast.freelancer.id] },
  );
  const assignee = await open(cast.freelancer, world.board);
  const page = await open(cast.member, world.taskPath(waiting));
  const addRelation = async (side: string, other) => {
    await expect(relations(page)).toBeVisible();
    await enter(page, 'r', side);
    await page.locator('[cmdk-input]').fill(other.prefix_code);
    await page.getByRole('option', { name: other.prefix_code }).click();
  };
  await addRelation('Blocked by', blocker);
  await expect(card(assignee, 'Build')).toContainText('Blocked');
  await expect(relations(page)).toContainText(`Blocked by${blocker.prefix_code}Design`);
  await expectWellMade(page);

  page.allowErrors(/status of 409/);
  await addRelation('Blocks', blocker);
  await expectToast(page, `${blocker.prefix_code} already blocks ${waiting.prefix_code}`);

  await editTask(cast.lead, blocker, { status: 'COMPLETED' });
  await expect(card(assignee, 'Build')).not.toContainText('Blocked');
  await addBlocker(cast.lead, world.project, { week_goal_id: world.goal.id });
  await expect(card(assignee, 'Build').getByTitle("Blocked by its goal's blocker")).toBeVisible();

  await addRelation('Duplicated by', twin);
  await expectLane(assignee, 'Cancelled', ['Twin']);
  await expect(assignee.locator('.goal-card')).toContainText('1/2');
  await button(relations(page), `Remove the relation to ${twin.prefix_code}`).click();
  await expect(lane(assignee, 'Cancelled')).toBeHidden();

  await bell(assignee).click();
  await expect(assignee.locator('.inbox-list')).toContainText(
    `unblocked ${waiting.prefix_code} Build`,
  );
});

test('a task moves to another project, and its old code and link lead to it', async ({
  cast,
  world,
  open,
}) => {
  const name = crypto.randomUUID();
  const other = await addProject(cast.lead, { name, visibility: 'PRIVATE' });
  const task = await addTask(cast.lead, world.goal, {
    name: 'Misfiled',
    member_ids: [cast.member.id],
  });
  await addComment(cast.member, task, { content: 'Wrong place' });
  const watcher = await open(cast.member, world.board);
  await expect(card(watcher, 'Misfiled')).toBeVisible();
  const page = await open(cast.lead, world.taskPath(task));
  await button(drawer(page), 'Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).pathname).toBe(`/${task.prefix_code}`);

  await fromMenu(page, 'Move to another project');
  await choose(modal(page), 'Project', name);
  await expect(modal(page)).toContainText('No longer seen by');
  await expect(modal(page)).toContainText(`so unassigned: ${cast.member.member.name}.`);
  await expectWellMade(page);
  await button(modal(page), 'Move').click();
  await expectToast(page, `${task.prefix_code} is now ${other.prefix}-1.`);
  await expect(card(watcher, 'Misfiled')).toBeHidden();

  page.allowErrors(/status of 404/);
  for (const address of [link, world.taskPath(task)]) {
    await page.goto(address);
    await expect(page).toHaveURL(`/project-management/${other.id}/task/${task.id}`);
    await expect(comment(page, 'Wrong place')).toBeVisible();
  }
  await expectHistory(page, `moved it from another project, where it was ${task.prefix_code}`);

  for (const typed of ['1', link]) {
    await page.goto(`/project-management/${other.id}`);
    await expect(card(page, 'Misfiled')).toBeVisible();
    await enter(page, 'Control+k', typed);
    await expect(nameBox(page)).toHaveValue('Misfiled');
  }
});

test("a drawer's properties save as they are chosen, while its title waits for Save", async ({
  cast,
  world,
  open,
}) => {
  const task = await addTask(cast.lead, world.goal, { name: 'Pay', status: 'BACKLOG' });
  const page = await open(cast.member, world.taskPath(task));
  const saved = (field) => expect.poll(async () => (await readTask(cast.lead, task))[field]);
  await nameBox(page).fill('Pay by card');
  await choose(drawer(page), 'Priority', 'High');
  await saved('priority').toBe('30HIGH');
  await saved('name').toBe('Pay');
  await button(page.locator('.toast'), 'Undo').click();
  await saved('priority').toBe('20MEDIUM');
  await expect(combobox(page, 'Priority')).toContainText('Medium');

  await page.getByLabel('Estimation').fill('12');
  await press(page, 'Tab');
  await saved('estimate_hour').toBe(12);
  await enter(page, 'e', '2.5');
  await saved('estimate_hour').toBe(2.5);
  await expect(page.getByLabel('Estimation')).toHaveValue(/^2\.5/);

  // A backlog task needs no assignee.
  await press(page, 'Control+s');
  await saved('name').toBe('Pay by card');

  const bug = await addBug(cast.lead, world.project);
  await page.goto(`${world.board}/bug/${bug.id}`);
  await choose(drawer(page), 'Status', 'Cancelled');
  await expectToast(page, `${bug.prefix_code} has been updated`);
  await enter(page, 'p', 'Low');
  await expect
    .poll(() => dataOf(cast.lead.get(`${BUGS}/${bug.id}`)))
    .toMatchObject({ status: 'CANCELLED', priority: 'LOW' });
});

test('C, a title and Enter make a task, in the backlog or the goal used last', async ({
  cast,
  world,
  open,
}) => {
  const second = await addGoal(cast.lead, world.project, {
    name: 'Refunds',
    week_time_id: world.week,
  });
  const page = await open(cast.member, world.board);
  const create = async (name: string) => {
    await press(page, 'c');
    await expect(nameBox(page)).toBeFocused();
    await page.keyboard.type(name);
    await press(page, 'Enter');
    await expect(nameBox(page)).toBeHidden();
  };
  await expect(page.locator('.goal-card')).toHaveCount(2);
  await create('Someday');
  await expectLane(page, 'Backlog', ['Someday']);

  await page.goto(`${world.board}/goal/${second.id}`);
  await expect(drawer(page)).toContainText('This goal has no tasks yet.');
  await create('From the goal');
  await press(page, 'Escape');
  await expect(drawer(page)).toBeHidden();
  await create('From the board');
  await expectLane(page, 'To do', ['From the goal', 'From the board']);
  await expect(card(page, 'From the board')).toContainText('Refunds');
});

test('cards have a right-click menu and keys under the pointer, beside twenty goals', async ({
  cast,
  world,
  open,
}) => {
  await addTasks(cast.lead, world.goal, ['Pay', 'Ship']);
  await addBug(cast.lead, world.project, { title: 'Crash' });
  for (let n = 2; n <= 20; n++)
    await addGoal(cast.lead, world.project, { name: `Goal ${n}`, week_time_id: world.week });
  const page = await open(cast.member, world.board);
  await card(page, 'Pay').click({ button: 'right' });
  await expectWellMade(page);
  await page.getByRole('menuitem', { name: 'Change the status…' }).click();
  await page.getByRole('option', { name: 'In progress' }).click();
  await expectLane(page, 'In progress', ['Pay']);

  await card(page, 'Ship').hover();
  await enter(page, 's', 'Cancelled');
  await expectLane(page, 'Cancelled', ['Ship']);

  await button(page, '20 goals, 0 completed, 0 blocked').click();
  await expect(page.locator('.goal-card').last()).toBeInViewport();
  await expectWellMade(page);

  await page.getByRole('tab', { name: /^Bugs/ }).click();
  await expect(page.getByText('Crash')).toBeVisible();
  await expect(page.getByText(/Estimation: 0/)).toBeHidden();
});

test('someone follows a task, mutes it, and narrows the bell', async ({ cast, world, open }) => {
  const name = crypto.randomUUID();
  const task = await addTask(cast.lead, world.goal, { name });
  const page = await open(cast.member, world.taskPath(task));
  await expect(button(page, 'What I hear of this: Only if I am involved')).toBeVisible();
  await press(page, 'f');
  await expectToast(page, 'You will hear of every change to this.');
  await editTask(cast.lead, task, { status: 'COMPLETED' });

  await button(page, 'What I hear of this: Follow').click();
  await page.getByRole('menuitemradio', { name: 'Mute' }).click();
  await expectToast(page, 'only if you are mentioned or assigned');
  await addComment(cast.lead, task);
  await addComment(cast.lead, task, { content: `@${cast.member.member.email} look` });

  await page.goto(world.board);
  await bell(page).click();
  const about = page.locator('.inbox-list').getByRole('link').filter({ hasText: name });
  await expect(about).toHaveText([/mentioned you/, /completed/]);
  await page.getByRole('tab', { name: 'Mentions' }).click();
  await expect(about).toHaveText([/mentioned you/]);
  await about.click();
  await press(page, 'Escape');
  await bell(page).click();
  await page.getByRole('tab', { name: 'Unread' }).click();
  await expect(about).toHaveText([/completed/]);
});

test('a release item links a task, and counts it when it is done', async ({
  cast,
  world,
  open,
}) => {
  const task = await addTask(cast.lead, world.goal, { name: 'Pay' });
  const item = await addItem(cast.lead, await addRelease(cast.lead, world.project));
  const page = await open(cast.member, `${recordPath('release-item', item)}?pane=tasks`);
  await button(page, 'Link tasks').click();
  await page.getByRole('option', { name: /Pay/ }).click();
  await press(page, 'Escape');
  await expect(page.getByRole('tab', { name: 'Tasks (1)' })).toBeVisible();
  await editTask(cast.lead, task, { status: 'COMPLETED' });
  await expect(page.getByTitle('Linked tasks completed')).toHaveText('1/1');
});

test('a lead hides estimates and the backlog from a client, who sees no tribes', async ({
  cast,
  world,
  open,
}) => {
  const task = await addTask(cast.lead, world.goal, { name: 'Pay', estimate_hour: 7 });
  await addTask(cast.lead, world.goal, { name: 'Idea', status: 'BACKLOG' });
  const client = await open(cast.client, world.board);
  await expect(card(client, 'Pay')).toContainText('7h');
  await expectLane(client, 'Backlog', ['Idea']);
  await expectLive(client);

  const page = await open(cast.lead, `${world.board}?t=information`);
  await button(page, 'Edit project').click();
  for (const name of ['Estimations', 'Backlog'])
    await page.getByRole('checkbox', { name }).uncheck();
  await press(page, 'Control+s');
  await expect(lane(client, 'Backlog')).toBeHidden();
  await expect(card(client, 'Pay')).not.toContainText('7h');
  await card(client, 'Pay').click();
  await expect(drawer(client)).toContainText(task.prefix_code);
  await expect(drawer(client)).not.toContainText('Estimation');

  await client.goto('/project-management');
  await expect(client.getByRole('table', { name: 'Projects' })).toBeVisible();
  await expect(client.getByRole('tab')).toHaveCount(0);
});

test('quick keys land where they are meant, while code and answers are slow', async ({
  cast,
  world,
  open,
}) => {
  const tasks = await addTasks(
    cast.lead,
    world.goal,
    Array.from({ length: 11 }, (_, n) => `Task ${n + 1}`),
  );
  const page = await open(cast.member, 'about:blank');
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/QuickCreateDrawer*', (route) => gate.then(() => route.continue()));
  await page.goto(world.board);
  await card(page, 'Task 1').hover();
  await page.keyboard.type('cimprove x\ncfix invoice\n');
  release();
  await expect(card(page, 'improve x')).toBeAttached();
  await expect(card(page, 'fix invoice')).toBeAttached();
  await expect(drawer(page)).toBeHidden();
  expect((await readTask(cast.lead, tasks[0])).member_ids).toEqual([]);

  // The next card slides under the pointer.
  await card(page, 'Task 2').hover();
  await enter(page, 's', 'In progress');
  await expectLane(page, 'In progress', ['Task 2']);
  await press(page, 'i');
  await expect
    .poll(async () => (await readTask(cast.lead, tasks[1])).member_ids)
    .toEqual([cast.member.id]);

  await card(page, 'Task 3').click({ button: 'right' });
  await enter(page, 'r', 'Duplicated by');
  await expect(page.getByRole('option', { name: /Task 11/ })).toBeVisible();
  await page.keyboard.type(`${tasks[0].prefix_code}\n`);
  await expectLane(page, 'Cancelled', ['Task 1']);

  await card(page, 'Task 4').hover();
  await enter(page, 'r', 'Related to');
  await page.locator('[cmdk-input]').fill(cast.member.url + world.taskPath(tasks[4]));
  await press(page, 'Enter');
  await expectToast(page, `is now related to ${tasks[4].prefix_code}.`);
});

test('a choice that waits holds up no other, and Escape takes back an estimate', async ({
  cast,
  world,
  open,
}) => {
  const task = await addTask(cast.lead, world.goal, {
    status: 'BACKLOG',
    week_goal_id: null,
    estimate_hour: 2,
  });
  const page = await open(cast.member, world.taskPath(task));
  const saved = () => expect.poll(() => readTask(cast.lead, task));
  await choose(drawer(page), 'Status', 'To do');
  await choose(drawer(page), 'Priority', 'High');
  await saved().toMatchObject({ status: 'BACKLOG', priority: '30HIGH' });
  await page.getByLabel('Estimation').fill('9');
  await press(page, 'Escape');
  await expect(page.getByLabel('Estimation')).toHaveValue('2h');
  await choose(drawer(page), 'Goal', 'Checkout');
  await saved().toMatchObject({ status: 'TO_DO', estimate_hour: 2 });

  page.allowErrors(/status of 404/);
  await moveTo(cast.lead, task, await addProject(cast.lead, { visibility: 'PRIVATE' }));
  await expect(drawer(page)).toContainText('or you may no longer see it');
});
