import { dataOf, namesOf } from '../support/caller';
import {
  addGoal,
  addTask,
  addTasks,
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
  expectLane,
  expectToast,
  holdRequests,
  lane,
  modal,
  OFFLINE_ERRORS,
} from './support/screen';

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
