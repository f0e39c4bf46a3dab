import {
  addProject,
  addTask,
  addTasks,
  editProject,
  editTask,
  numbered,
  TASKS,
} from '../support/factories';
import { expect, test } from './support/fixtures';
import {
  button,
  card,
  choose,
  drag,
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
