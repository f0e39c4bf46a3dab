import { dataOf, namesOf } from '../support/caller';
import {
  addGoal,
  addProject,
  addTask,
  addTasks,
  editProject,
  editTask,
  numbered,
  readTask,
  TASKS,
} from '../support/factories';
import { expect, test } from './support/fixtures';
import {
  button,
  card,
  choose,
  drag,
  dragKey,
  drawer,
  expectHistory,
  expectLane,
  expectLive,
  expectToast,
  fromMenu,
  holdRequests,
  lane,
  modal,
  nameBox,
  OFFLINE_ERRORS,
} from './support/screen';

async function addInline(page, column, text) {
  await button(page, `Add a task to ${column}`).click();
  await page.keyboard.insertText(text);
  await page.keyboard.press('Enter');
}

test("one person's create, edit, drag and delete appear on another's screen", async ({
  cast,
  world,
  open,
}) => {
  const [mine, theirs] = [
    await open(cast.member, world.board),
    await open(cast.client, world.board),
  ];
  await expectLive(theirs);

  await addInline(mine, 'To do', 'Card form');
  await expectLane(theirs, 'To do', ['Card form']);
  await mine.keyboard.press('Escape');

  await card(mine, 'Card form').click();
  await nameBox(mine).fill('Card form, with errors');
  await mine.keyboard.press('Control+s');
  await expect(drawer(mine).getByRole('alert')).toHaveText('Assignee is required');
  await choose(mine, 'Assignee', 'Freelancer', { staysOpen: true });
  await mine.keyboard.press('Control+s');
  await expectLane(theirs, 'To do', ['Card form, with errors']);
  await expectToast(mine, 'Task has been updated');
  await mine.keyboard.press('Escape');
  await expect(card(mine, 'Card form, with errors')).toBeFocused();

  await drag(mine, card(mine, 'Card form, with errors'), lane(mine, 'Completed'));
  await expectLane(theirs, 'Completed', ['Card form, with errors']);
  await expect(lane(theirs, 'Goals')).toContainText('1/1 tasks');

  await card(mine, 'Card form, with errors').click();
  await expectHistory(mine, 'Member changed the status from To do to Completed');
  await fromMenu(mine, 'Remove task');
  await button(modal(mine), 'Delete').click();
  await expect(theirs.locator('.work-card')).toHaveCount(0);
});

test('a tab that was offline catches up without a reload', async ({ cast, world, open }) => {
  const [moved, deleted] = await addTasks(cast.lead, world.goal, ['Moved', 'Deleted', 'Untouched']);
  const page = await open(cast.member, world.board);
  page.allowErrors(OFFLINE_ERRORS);
  await expectLane(page, 'To do', ['Moved', 'Deleted', 'Untouched']);
  await page.evaluate(() => (window.isSamePage = true));

  await page.context().setOffline(true);
  await expect(page.locator('.live-mark')).toHaveText('Offline');
  await editTask(cast.lead, moved, { status: 'IN_PROGRESS' });
  await cast.lead.delete(`${TASKS}/${deleted.id}`);
  await addTask(cast.lead, world.goal, { name: 'Added' });
  await expectLane(page, 'To do', ['Moved', 'Deleted', 'Untouched']);

  await page.context().setOffline(false);
  await expectLane(page, 'To do', ['Untouched', 'Added']);
  await expectLane(page, 'In progress', ['Moved']);
  await expectLive(page);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test('cards move by keyboard, and the order survives a reload', async ({ cast, world, open }) => {
  await addTasks(cast.lead, world.goal, ['A', 'B', 'C']);
  const [mine, theirs] = [await open(cast.member, world.board), await open(cast.lead, world.board)];
  await card(mine, 'A').focus();
  await dragKey(mine, 'Space', 'Picked up. Position 1 in To do.');
  await dragKey(mine, 'ArrowDown', 'Position 2 in To do.');
  await dragKey(mine, 'Space', 'Dropped. Position 2 in To do.');
  await expectLane(theirs, 'To do', ['B', 'A', 'C']);

  await dragKey(mine, 'Space', /Picked up/);
  await dragKey(mine, 'ArrowRight', 'Position 1 in In progress.');
  await dragKey(mine, 'Space', /Dropped/);
  await expectLane(theirs, 'In progress', ['A']);
  await mine.reload();
  await expectLane(mine, 'To do', ['B', 'C']);
});

test('in the list, a task crosses to another goal by keyboard, and is ticked off', async ({
  cast,
  world,
  open,
}) => {
  await addTasks(cast.lead, world.goal, ['A', 'B']);
  await addTask(
    cast.lead,
    await addGoal(cast.lead, world.project, { name: 'Orders', week_time_id: world.week }),
    { name: 'C' },
  );
  const page = await open(cast.member, `${world.board}?view=list`);
  await expectLane(page, 'Orders', ['C']);

  await button(page, 'Move B').focus();
  await dragKey(page, 'Space', 'Picked up. Position 2 in Checkout.');
  await dragKey(page, 'ArrowDown', 'Picked up. Position 1 in Orders.');
  await dragKey(page, 'ArrowDown', 'Position 2 in Orders.');
  await dragKey(page, 'Space', /Dropped/);
  await expectLane(page, 'Orders', ['C', 'B']);

  await page.getByLabel('Complete B').check();
  await expectToast(page, 'B has been checked.');
  await expect(lane(page, 'Orders')).toContainText('1/2 tasks');
});

test('a push that arrives in mid-drag spoils neither change', async ({ cast, world, open }) => {
  const [first] = await addTasks(cast.lead, world.goal, ['A', 'B']);
  const page = await open(cast.member, world.board);
  const whileInTheAir = async () => {
    await editTask(cast.lead, first, { status: 'COMPLETED' });
    await expect(lane(page, 'Goals')).toContainText('1/2 tasks');
  };
  await drag(page, card(page, 'B'), lane(page, 'In progress'), { whileInTheAir });
  await expectLane(page, 'In progress', ['B']);
  await expectLane(page, 'Completed', ['A']);
});

test('a card that leaves the backlog asks for its goal, which can be made there', async ({
  cast,
  world,
  open,
}) => {
  const task = await addTask(cast.lead, world.goal, {
    name: 'Idea',
    status: 'BACKLOG',
    week_goal_id: null,
  });
  const page = await open(cast.member, world.board);
  await drag(page, card(page, 'Idea'), lane(page, 'To do'));
  await button(modal(page), 'Confirm').click();
  await expect(modal(page)).toContainText('Week goal cannot be empty!');

  await choose(modal(page), 'Goal', 'Vouchers');
  await expect(modal(page).getByRole('combobox', { name: 'Goal' })).toHaveText('Vouchers');
  await button(modal(page), 'Confirm').click();
  await expectLane(page, 'To do', ['Idea']);
  await expect
    .poll(() => readTask(cast.lead, task))
    .toMatchObject({ week_time_id: world.week, week_goal: { name: 'Vouchers' } });
});

test('a move shows at once, and rolls back with a message if it fails', async ({
  cast,
  world,
  open,
}) => {
  await addTask(cast.lead, world.goal, { name: 'A' });
  const page = await open(cast.member, world.board);
  page.allowErrors(OFFLINE_ERRORS);
  const fail = await holdRequests(page, 'PUT', (route) => route.abort());
  await drag(page, card(page, 'A'), lane(page, 'Completed'));
  await expectLane(page, 'Completed', ['A']);

  fail();
  await expectToast(page, 'The server cannot be reached');
  await expectLane(page, 'To do', ['A']);
});

test.describe('adding inline', () => {
  test('takes a pasted list, and no Enter that only picks a word', async ({
    cast,
    world,
    open,
  }) => {
    const page = await open(cast.member, world.board);
    await addInline(page, 'To do', '- One\n\n2. Two\n- [ ] Three');
    await expectLane(page, 'To do', ['One', 'Two', 'Three']);

    const box = page.getByRole('textbox', { name: 'Add a task to To do' });
    await box.fill('Việt');
    await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    await expect(box).toHaveValue('Việt');
    await box.press('Enter');
    await expectLane(page, 'To do', ['Việt', 'One', 'Two', 'Three']);
  });

  test('keeps the text if it fails after the box was closed', async ({ cast, world, open }) => {
    const page = await open(cast.member, world.board);
    page.allowErrors(OFFLINE_ERRORS);
    const fail = await holdRequests(page, 'POST', (route) => route.abort());
    await addInline(page, 'Backlog', 'Precious');
    await page.keyboard.press('Escape');
    fail();

    await expectToast(page, 'Precious was not added');
    await button(page, 'Add a task to Backlog').click();
    await expect(page.getByRole('textbox', { name: 'Add a task to Backlog' })).toHaveValue(
      'Precious',
    );
  });

  test('opens a card that the server has not answered for yet', async ({ cast, world, open }) => {
    const page = await open(cast.member, world.board);
    page.allowErrors(/404/);
    const release = await holdRequests(page, 'POST');
    await addInline(page, 'Backlog', 'Early');
    await Promise.all([
      page.waitForResponse((response) => response.status() === 404),
      card(page, 'Early').click(),
    ]);
    release();
    await expectHistory(page, 'Member created the task');
  });
});

test('filters, sort and view live in the address', async ({ cast, world, open }) => {
  await addTask(cast.lead, world.goal, {
    name: 'Low',
    priority: '10LOW',
    member_ids: [cast.member.id],
  });
  await addTask(cast.lead, world.goal, {
    name: 'Sửa lỗi',
    priority: '40URGENT',
    deadline: '2020-01-01',
  });
  const page = await open(cast.member, world.board);

  await button(page, 'Sort').click();
  await page.getByRole('option', { name: 'Highest priority' }).click();
  await expectLane(page, 'To do', ['Sửa lỗi', 'Low']);
  await button(page, 'Filter').click();
  await page.getByRole('option', { name: 'Overdue' }).click();
  await page.reload();
  await expectLane(page, 'To do', ['Sửa lỗi']);
  await page.goBack();
  await expectLane(page, 'To do', ['Sửa lỗi', 'Low']);

  await page.getByRole('searchbox').fill('sua loi');
  await expectLane(page, 'To do', ['Sửa lỗi']);
  await button(page, 'Next week').click();
  await expect(page.getByText('No goals for this week yet')).toBeVisible();
});

test('a long column pages as it scrolls', async ({ cast, world, open }) => {
  await addTasks(cast.lead, world.goal, numbered(130));
  const page = await open(cast.member, world.board);
  for (const count of [50, 100]) {
    await expect(page.locator('.work-card')).toHaveCount(count);
    await button(page, 'Show more').scrollIntoViewIfNeeded();
  }
  await expectLane(page, 'To do', numbered(130));
});

test('a very long column draws only what is near, and its cards still move', async ({
  cast,
  world,
  open,
}) => {
  const names = numbered(400).map((name, index) => name + ' that wraps'.repeat(5 * (index % 3)));
  await addTasks(cast.lead, world.goal, names);
  const page = await open(cast.member, world.board);
  const scroller = lane(page, 'To do').locator('.lane-tasks');
  const scrollTo = (top) => scroller.evaluate((element, top) => element.scrollTo({ top }), top);
  await expect(async () => {
    await scrollTo(1e6);
    await expect(card(page, 'Task 400')).toBeInViewport({ timeout: 500 });
  }).toPass();
  expect(await page.locator('.work-card').count()).toBeLessThan(50);

  // From below, so that the cards above have never been measured.
  await expect(async () => {
    await scroller.evaluate((element) => (element.scrollTop -= 400));
    await expect(card(page, 'Task 352')).toBeAttached({ timeout: 300 });
  }).toPass({ intervals: [0] });
  const held = card(page, 'Task 352');
  await held.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await held.hover();
  const [from, to] = [await held.boundingBox(), await card(page, names[350]).boundingBox()];
  await page.mouse.down();
  await page.mouse.move(from.x + from.width / 2 + 10, from.y + from.height / 2, { steps: 3 });
  await expect(scroller).toHaveAttribute('data-over', 'true');
  expect((await held.boundingBox()).y).toBeCloseTo(from.y, -1);
  await page.mouse.move(to.x + to.width / 2, to.y + from.height / 2, { steps: 12 });
  await page.mouse.up();
  const stored = async () =>
    namesOf(
      await dataOf(cast.lead.get(TASKS, { week_goal_id: world.goal.id, offset: 349, limit: 4 })),
    );
  await expect.poll(stored).toEqual([349, 351, 350, 352].map((index) => names[index]));
  await expect(held).toBeInViewport();

  // However far the column is scrolled during a drag, the card lands in view.
  await held.hover();
  await page.mouse.down();
  await page.mouse.move(to.x + to.width / 2 + 20, to.y + from.height / 2, { steps: 3 });
  await expect(scroller).toHaveAttribute('data-over', 'true');
  await scrollTo(0);
  await expect(card(page, 'Task 349')).not.toBeInViewport();
  await page.mouse.move(to.x + to.width / 2, to.y, { steps: 3 });
  await page.mouse.up();
  await expect.poll(stored).toEqual([348, 349, 350, 352].map((index) => names[index]));
  await expect(held).toBeInViewport();

  await scrollTo(0);
  await expect(card(page, 'Task 1')).toBeInViewport();
});

test('an extra column appears when a task has its status', async ({ cast, open }) => {
  const project = await addProject(cast.lead, { management_type: 'TASK' });
  const page = await open(cast.lead, `/project-management/${project.id}?week=all`);
  await addInline(page, 'To do', 'Without a goal');
  await expect(card(page, 'Without a goal')).toContainText(`${project.prefix}-1`);
  await expect(lane(page, 'Staging')).toBeHidden();

  const { body } = await cast.lead.get(TASKS, { project_id: project.id });
  await editTask(cast.lead, body.data[0], { status: 'STAGING', label: 'BUG' });
  await expect(lane(page, 'Staging')).toContainText('Bug');
});

test("a removed freelancer's board closes", async ({ cast, world, open }) => {
  await addTask(cast.lead, world.goal, { name: 'A' });
  const page = await open(cast.freelancer, world.board);
  await expectLane(page, 'To do', ['A']);
  await expectLive(page);
  // A read may be on its way when the project closes to them.
  page.allowErrors(/404/);
  await editProject(cast.lead, world.project, { freelancer_ids: [] });

  await expectToast(page, 'is no longer available');
  await expect(page).toHaveURL(/tribe=all-projects/);
  await expect(page.locator(`a[href="${world.board}"]`)).toHaveCount(0);
});
