import { dataOf } from '../support/caller';
import {
  addTask,
  addTasks,
  editTask,
  GOALS,
  paragraphs,
  readTask,
  TASKS,
} from '../support/factories';
import { expect, test } from './support/fixtures';
import {
  button,
  card,
  choose,
  drawer,
  editor,
  expectHistory,
  expectLane,
  expectLive,
  expectToast,
  expectWellMade,
  fromMenu,
  holdRequests,
  modal,
  nameBox,
  OFFLINE_ERRORS,
} from './support/screen';

let task;
let saved;
test.beforeEach(async ({ cast, world }) => {
  task = await addTask(cast.lead, world.goal, {
    name: 'X',
    description: 'Original',
    member_ids: [cast.member.id],
  });
  saved = () => readTask(cast.lead, task);
});

test('of two people who edit one description, the second sees both and chooses', async ({
  cast,
  world,
  open,
}) => {
  const [first, second] = [
    await open(cast.lead, world.taskPath(task)),
    await open(cast.member, world.taskPath(task)),
  ];
  await editor(second).fill('Second text');
  await editor(first).fill('First text');
  await choose(first, 'Priority', 'Urgent');
  await first.keyboard.press('Control+s');

  await expect(second.getByRole('combobox', { name: 'Priority' })).toHaveText('Urgent');
  await expect(editor(second)).toHaveText('Second text');
  second.allowErrors(/409/);
  await second.keyboard.press('Control+s');
  await expect(modal(second).locator('label')).toHaveText([
    /Mine\s*Second text/,
    /Theirs\s*First text/,
    /Both/,
  ]);
  await expectWellMade(second);
  expect((await saved()).description).toBe(paragraphs('First text'));

  await modal(second).getByRole('radio', { name: /^Mine/ }).check();
  await button(second, 'Save my choice').click();
  await expect(editor(first)).toHaveText('Second text');
});

test('text typed in one task never lands on the next, and outlasts a reload', async ({
  cast,
  world,
  open,
}) => {
  const [other] = await addTasks(cast.lead, world.goal, ['Y']);
  const page = await open(cast.member, world.taskPath(task));
  await editor(page).fill('Meant for X');
  await page.evaluate((path) => history.pushState(null, '', path), world.taskPath(other));
  await expect(nameBox(page)).toHaveValue('Y');
  await expect(editor(page)).toHaveText('');
  expect(await readTask(cast.lead, other)).toEqual(other);

  await page.goto(world.taskPath(task));
  await expect(editor(page)).toHaveText('Meant for X');
  await page.keyboard.press('Control+s');
  await expect.poll(saved).toMatchObject({ description: paragraphs('Meant for X') });
});

test('closing or going back with unsaved changes asks first', async ({ cast, world, open }) => {
  const page = await open(cast.member, world.board);
  await card(page, 'X').click();
  await nameBox(page).fill('Changed');
  await page.keyboard.press('Escape');
  await expect(modal(page)).toContainText(
    "Want to close this?The changes that you made won't be saved",
  );
  await button(page, 'No, stay here').click();
  await expect(nameBox(page)).toHaveValue('Changed');

  await page.evaluate(() => history.back());
  await button(page, 'Yes, quit now').click();
  await expect(page).toHaveURL(world.board);
  await card(page, 'X').click();
  await expect(nameBox(page)).toHaveValue('X');
});

test('a second Ctrl+S during a save is not dropped', async ({ cast, world, open }) => {
  const page = await open(cast.member, world.taskPath(task));
  const release = await holdRequests(page, 'PUT');
  for (const name of ['abc', 'abc def']) {
    await nameBox(page).fill(name);
    await page.keyboard.press('Control+s');
  }
  release();
  await expect.poll(saved).toMatchObject({ name: 'abc def' });
});

test('a save whose answer was lost is no conflict with oneself', async ({ cast, world, open }) => {
  const page = await open(cast.member, world.taskPath(task));
  page.allowErrors(OFFLINE_ERRORS);
  (await holdRequests(page, 'PUT', (route) => route.fetch().then(() => route.abort())))();
  await nameBox(page).fill('Landed');
  await page.keyboard.press('Control+s');
  await expect(drawer(page)).toContainText('The server cannot be reached');
  await expectHistory(page, 'changed the name');

  await page.unrouteAll();
  await nameBox(page).fill('Landed, and more');
  await page.keyboard.press('Control+s');
  await expect.poll(saved).toMatchObject({ name: 'Landed, and more' });
});

test('a push closes no drawer and takes no caret', async ({ cast, world, open }) => {
  const page = await open(cast.member, world.taskPath(task));
  await expectLive(page);
  await editor(page).click();
  await editTask(cast.lead, task, { description: 'Theirs' });
  await expect(editor(page)).toHaveText('Theirs');
  await expect(editor(page)).toBeFocused();
  await page.keyboard.type(' and mine');

  page.allowErrors(/404/);
  await cast.lead.delete(`${TASKS}/${task.id}`);
  await expect(drawer(page)).toContainText('Someone has deleted this task');
  await expect(drawer(page)).toContainText('Theirs and mine');
});

for (const timezoneId of ['America/Los_Angeles', 'Asia/Ho_Chi_Minh']) {
  test(`a due date keeps its day in ${timezoneId}, and is picked by keyboard`, async ({
    cast,
    world,
    open,
  }) => {
    await editTask(cast.lead, task, {
      deadline: '2026-03-02',
      status: 'BACKLOG',
      week_goal_id: null,
      week_time_id: null,
    });
    const page = await open(cast.member, world.taskPath(task), { timezoneId });
    const due = page.getByRole('combobox', { name: 'Due date' });
    await expect(due).toHaveText('02/03/2026');

    await due.press('Enter');
    await expect(page.locator('[data-day="2026-03-02"] button')).toBeFocused();
    await expectWellMade(page);
    for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
    await expect(due).toHaveText('28/02/2026');
    await page.keyboard.press('Control+s');
    await expect.poll(saved).toMatchObject({ deadline: '2026-02-28' });
  });
}

test('sub-tasks are added, estimated, ticked and opened', async ({ cast, world, open }) => {
  const page = await open(cast.member, world.taskPath(task));
  await page.getByRole('tab', { name: 'Subtasks' }).click();
  await button(page, 'Add subtask').click();
  await page.keyboard.type('Part one\nPart two\n');
  await page.getByLabel('Hours for Part one').fill('1,5');
  await page.getByLabel('Complete Part two').check();
  await expect(page.getByRole('tab', { name: 'Subtasks' })).toContainText('1/2');
  await expect(drawer(page)).toContainText('1.5h in all');

  await button(page, 'Part one').click();
  await expect(page.getByRole('combobox', { name: 'Assignee' })).toBeDisabled();
  await page.getByRole('button', { name: /Subtask of/ }).click();
  await expect(nameBox(page)).toHaveValue('X');
});

test('a task moves to a new goal next week, and its link is copied', async ({
  cast,
  world,
  open,
}) => {
  const page = await open(cast.member, `${world.taskPath(task)}?view=list`);
  await button(page, 'Copy link').click();
  await expectToast(page, 'Copy task URL successfully!');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${cast.member.url}/${task.prefix_code}`,
  );

  await fromMenu(page, 'Move task');
  await choose(modal(page), 'Week', 'Week 2');
  await page.getByRole('tab', { name: 'New goal' }).click();
  await button(modal(page), 'Move').click();
  await expect(modal(page).getByRole('alert')).toHaveText([
    'Goal name cannot be empty!',
    'Goal type cannot be empty!',
  ]);
  await choose(modal(page), 'Goal type', 'API');
  await page.getByLabel('Goal name').fill('Refunds');
  await page.keyboard.press('Enter');
  await expectToast(page, 'Move task successfully!');
  await expect(page.getByRole('combobox', { name: 'Goal' })).toHaveText('Refunds');

  await button(drawer(page), 'Close').first().click();
  await expect(page).toHaveURL(`${world.board}?view=list`);
  await button(page, 'Next week').click();
  await expectLane(page, 'Refunds', ['X']);
});

test('a goal is renamed, opens its tasks, and is removed with them', async ({
  cast,
  world,
  open,
}) => {
  const [page, watcher] = [
    await open(cast.member, world.board),
    await open(cast.outsider, world.board),
  ];
  await page.getByRole('link', { name: 'Checkout', exact: true }).click();
  await page.getByLabel('Goal name').fill('Payments');
  await page.keyboard.press('Control+s');
  await expect(card(watcher, 'X')).toContainText('Payments');
  await expectWellMade(page);

  await drawer(page).getByText('X', { exact: true }).click();
  await button(page, 'Mark as complete').click();
  await expectLane(watcher, 'Completed', ['X']);
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Remove goal');
  await expect(modal(page)).toContainText(
    'Are you sure you want to delete this goal from the system?',
  );
  await button(modal(page), 'Delete').click();
  await expect(watcher.getByText('No goals for this week yet')).toBeVisible();
  await expect(watcher.locator('.work-card')).toHaveCount(0);
});

test('a clipped name has a tooltip, the words of a box tick it, and Back withdraws a question', async ({
  cast,
  world,
  open,
}) => {
  const name = 'Đối chiếu toàn bộ dữ liệu thanh toán trước kỳ quyết toán cuối năm';
  await dataOf(cast.lead.put(`${GOALS}/${world.goal.id}`, { name }));
  await addTask(cast.lead, world.goal, { name: 'Refunds' });
  const page = await open(cast.lead, world.board);
  const goalName = card(page, 'Refunds').locator('.truncate', { hasText: name });
  await goalName.hover();
  await expect(goalName).toHaveAttribute('title', new RegExp(name));

  await card(page, 'Refunds').click();
  const box = drawer(page).getByRole('checkbox', { name: 'Deliverable' });
  const words = box.locator('+ span');
  await words.click();
  await expect(box).toBeChecked();
  await words.click();
  await expect(box).not.toBeChecked();

  await fromMenu(page, 'Remove task');
  await expect(modal(page)).toContainText('delete this task');
  await page.goBack();
  await expect(modal(page)).toHaveCount(0);
  await expect(card(page, 'Refunds')).toBeVisible();
});
