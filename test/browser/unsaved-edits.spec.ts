import { addDocument } from '../support/documents';
import {
  addGoal,
  addTask,
  editTask,
  invite,
  paragraphs,
  readTask,
  TASKS,
} from '../support/factories';
import { GIF, WEBP } from '../support/files';
import {
  addBug,
  addFeature,
  BUGS,
  commentsOn,
  convertToTask,
  edit,
  read,
  remove,
} from '../support/work';
import { expect, test } from './support/fixtures';
import {
  button,
  choose,
  comment,
  commentBox,
  drawer,
  editor,
  expectHistory,
  expectLive,
  expectPicture,
  expectToast,
  expectWellMade,
  fromMenu,
  lane,
  modal,
  nameBox,
  OFFLINE_ERRORS,
  pickFiles,
} from './support/screen';

const select = (within, name) => within.getByRole('combobox', { name, exact: true });

async function save(page) {
  await button(drawer(page), 'Save').click();
  await expect(drawer(page).getByText('Unsaved changes')).toBeHidden();
}

/** A property is saved as it is chosen, so it stays unsaved only if that fails. */
async function unsaved(page, change: () => Promise<unknown>) {
  const refuse = (route) => (route.request().method() === 'PUT' ? route.abort() : route.fallback());
  page.allowErrors(OFFLINE_ERRORS);
  await page.route('**/v1/**', refuse);
  await change();
  await button(page.locator('.toast').filter({ hasText: 'cannot be reached' }), 'Dismiss').click();
  await page.unroute('**/v1/**', refuse);
  await expect(drawer(page)).toContainText('Unsaved changes');
}

const chooseUnsaved = (page, label, option) => unsaved(page, () => choose(page, label, option));

async function typeAtEnd(page, text) {
  await editor(page).click();
  await page.keyboard.press('End');
  await page.keyboard.type(text);
  await expect(drawer(page)).toContainText('Unsaved changes');
}

test('an action beside unsaved edits goes by what is on screen', async ({ cast, world, open }) => {
  const bug = await addBug(cast.lead, world.project, { status: 'STAGING' });
  const page = await open(cast.lead, `${world.board}/bug/${bug.id}`);
  await chooseUnsaved(page, 'Status', 'RTT on Production');
  await chooseUnsaved(page, 'Severity', 'Major');
  await page.route(`**/v1/bugs/${bug.id}`, (route) => route.abort(), { times: 1 });
  await button(drawer(page), 'Mark as resolved').click();
  await expectToast(page, 'cannot be reached');
  await expect(select(page, 'Status')).toHaveText('RTT on Production');
  await button(drawer(page), 'Mark as resolved').click();
  await expect(select(page, 'Status')).toHaveText('Resolved');
  await save(page);
  expect(await read(cast.lead, BUGS, bug)).toMatchObject({
    status: 'RESOLVED',
    is_resolved: true,
    severity: 'MAJOR',
  });
  await chooseUnsaved(page, 'Status', 'In progress');
  await expect(button(drawer(page), 'Resolved')).toBeHidden();
  await choose(page, 'Status', 'Resolved');

  // A colleague's change to an edit that the action takes along is not overwritten.
  page.allowErrors(/409/);
  await chooseUnsaved(page, 'Status', 'RTT on Staging');
  await edit(cast.member, BUGS, bug, { status: 'IN_PROGRESS', priority: 'URGENT' });
  await expect(select(page, 'Priority')).toHaveText('Urgent');
  await button(drawer(page), 'Mark as resolved').click();
  await expect(modal(page)).toContainText(/Mine\s*RTT on Staging\s*Theirs\s*In progress/);
  await modal(page)
    .getByRole('radio', { name: /^Theirs/ })
    .check();
  await button(modal(page), 'Save my choice').click();

  // The goal that was chosen is not asked for again, and backing out of the hand-in loses nothing.
  const backlog = { status: 'BACKLOG', week_goal_id: null, member_ids: [cast.member.id] };
  const task = await addTask(cast.lead, world.goal, backlog);
  await page.goto(world.taskPath(task));
  await chooseUnsaved(page, 'Goal', 'Checkout');
  await unsaved(page, () => page.getByRole('checkbox', { name: 'Deliverable' }).check());
  await button(drawer(page), 'Mark as complete').click();
  await expect(modal(page)).toContainText('Task deliverable');
  await button(modal(page), 'Cancel').click();
  await expect(page.getByRole('checkbox', { name: 'Deliverable' })).toBeChecked();
  await unsaved(page, () => page.getByRole('checkbox', { name: 'Deliverable' }).uncheck());
  await button(drawer(page), 'Mark as complete').click();
  await expect(button(drawer(page), 'Completed')).toBeEnabled();
  await expect(button(drawer(page), 'Save')).toBeDisabled();
  expect((await readTask(cast.lead, task)).week_goal_id).toBe(world.goal.id);

  // A move sets the status too, which is no conflict with one's own choice.
  await addGoal(cast.lead, world.project, { name: 'Refunds', week_time_id: world.week });
  await editTask(cast.lead, task, { status: 'BACKLOG' });
  await expect(select(page, 'Status')).toHaveText('Backlog');
  await chooseUnsaved(page, 'Status', 'In progress');
  await fromMenu(page, 'Move task');
  await choose(modal(page), 'Goal', 'Refunds');
  await button(modal(page), 'Move').click();
  await expect(modal(page)).toBeHidden();
  await save(page);
  expect((await readTask(cast.lead, task)).status).toBe('IN_PROGRESS');

  const theirs = await addGoal(cast.lead, world.project, { name: 'Tax', week_time_id: world.week });
  await chooseUnsaved(page, 'Goal', 'Checkout');
  await editTask(cast.member, task, { week_goal_id: theirs.id, name: 'Moved' });
  await expect(nameBox(page)).toHaveValue('Moved');
  await button(drawer(page), 'Mark as complete').click();
  await expect(modal(page)).toContainText(/Mine\s*Checkout\s*Theirs\s*Tax/);
  expect((await readTask(cast.lead, task)).week_goal_id).toBe(theirs.id);
  await button(modal(page), 'Save my choice').click();
  await expect(drawer(page).getByText('Unsaved changes')).toBeHidden();

  // Nor is undoing a move a conflict with oneself.
  await editTask(cast.lead, task, { status: 'BACKLOG' });
  await expect(select(page, 'Status')).toHaveText('Backlog');
  await chooseUnsaved(page, 'Status', 'In progress');
  await fromMenu(page, 'Move task');
  await choose(modal(page), 'Goal', 'Refunds');
  await button(modal(page), 'Move').click();
  await expect(modal(page)).toBeHidden();
  await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeHidden();
  await expectToast(page, /undone|is back/i);
  await save(page);

  const document = await addDocument(cast.lead, world.project, { content: paragraphs('Secret') });
  await page.goto(`${world.board}/document/${document.id}`);
  await page.locator('.title-input').fill('For the client');
  await expect(button(drawer(page), 'Share')).toBeDisabled();
  await remove(cast.lead, '/v1/documents', document);
  await button(page, 'Restore it from the trash').click();
  await save(page);

  const { id } = await invite(cast.admin);
  const admin = await open(cast.admin, `/system-settings/members/${id}`);
  await drawer(admin).getByLabel('E-mail').fill('corrected@test.example');
  await fromMenu(admin, 'New invitation link');
  await expectToast(admin, 'Save the new e-mail address first');
});

test('what is typed follows a conversion, and outlasts a deletion', async ({
  cast,
  world,
  open,
}) => {
  const bug = await addBug(cast.lead, world.project, {
    description: paragraphs('Steps'),
    expected_result: 'Ten  items',
    record_link: 'https://example.com/clip?a=1&b=2',
    severity: 'MAJOR',
    member_id: cast.member.id,
    feature_id: (await addFeature(cast.lead, world.project, 'Cart')).id,
  });
  const path = `${world.board}/bug/${bug.id}`;
  const [page, lead] = [await open(cast.member, path), await open(cast.lead, path)];
  await expectLive(page);
  await page.getByLabel('Bug title').fill('Wrong total');
  await typeAtEnd(page, ' to repeat');
  await commentBox(page).fill('Our own fault');

  await fromMenu(lead, 'Convert bug to task');
  await choose(modal(lead), 'Goal', 'Checkout');
  await button(modal(lead), 'Convert').click();
  await expect(drawer(page)).toContainText('What you typed goes with it');
  await page.getByRole('link', { name: 'Open the task' }).click();
  await expect(nameBox(page)).toHaveValue('Wrong total');
  await expect(editor(page)).toHaveText('Steps to repeat');
  await save(page);
  await commentBox(page).press('Enter');
  await expect(comment(lead, 'Our own fault')).toBeVisible();
  expect(await commentsOn(cast.client, bug)).toEqual([]);

  // The way back, and after a reload.
  await typeAtEnd(page, ' twice');
  await fromMenu(lead, 'Convert to bug');
  await expect(select(modal(lead), 'Severity')).toHaveText('Major');
  await button(modal(lead), 'Convert').click();
  await expect(drawer(page)).toContainText('Someone has made this a bug');
  page.on('dialog', (dialog) => dialog.accept());
  page.allowErrors(/404/);
  await page.reload();
  await expect(page.getByLabel('Expected result')).toHaveValue('Ten  items');
  await save(page);
  expect(await read(cast.lead, BUGS, bug)).toMatchObject({
    title: 'Wrong total',
    description: expect.stringMatching(/^[^}]*"Steps to repeat twice"}}]}$/),
    feature_info: { name: 'Cart' },
  });
  const parts = 'feature (Cart), severity (Major), expected result and record link';
  await expectHistory(
    lead,
    `put aside its ${parts} until it is a bug again`,
    `brought back its ${parts}`,
  );

  await page.getByLabel('Bug title').fill('Wrong sum');
  await commentBox(page).fill('Still there');
  await remove(cast.lead, BUGS, bug);
  await expect(drawer(page)).toContainText('Your unsent comment: Still there');
  await expectWellMade(page);
  await button(page, 'Restore it from the trash').click();
  await expect(commentBox(page)).toHaveValue('Still there');
  await save(page);
  await expect(lead.getByLabel('Bug title')).toHaveValue('Wrong sum');

  // Pictures that the image button does not take.
  const webp = { name: 'picture.webp', mimeType: 'image/webp', buffer: WEBP };
  await pickFiles(page, 'Add screenshots', webp);
  await expectPicture(page.getByAltText('Screenshot 1'), 60);
  await pickFiles(page, 'Attach images', webp);
  await expect(drawer(page)).toContainText('Only support PNG, JPG, JPEG');
  await pickFiles(page, 'Attach files', { name: 'moving.gif', mimeType: 'image/gif', buffer: GIF });
  await expectPicture(page.getByAltText('moving.gif'), 60);
  await commentBox(page).press('Enter');
  await comment(lead, 'Still there').scrollIntoViewIfNeeded();
  await expectPicture(lead.getByAltText('moving.gif'), 60);

  // The goal that the bug still holds is not asked for again.
  await fromMenu(lead, 'Convert bug to task');
  await expect(select(modal(lead), 'Goal')).toContainText('Checkout');

  // A Client cannot edit the task that their bug becomes.
  const reported = await addBug(cast.client, world.project, { title: 'Reported' });
  const client = await open(cast.client, `${world.board}/bug/${reported.id}`);
  await expectLive(client);
  await client.getByLabel('Bug title').fill('Reworded');
  await convertToTask(cast.lead, reported, { week_goal_id: world.goal.id });
  await client.getByRole('link', { name: 'Open the task' }).click();
  await expect(nameBox(client)).toHaveValue('Reported');
  await expect(drawer(client)).toContainText('were not saved:Name: Reworded');
  await expectWellMade(client);
});

test('text past a limit is never cut, and its box says by how much', async ({
  cast,
  world,
  open,
}) => {
  const task = await addTask(cast.lead, world.goal, { member_ids: [cast.member.id] });
  const page = await open(cast.member, world.taskPath(task));
  const paste = async (box, text) => {
    await box.clear();
    await page.keyboard.insertText(text);
  };

  await paste(nameBox(page), '😀'.repeat(153));
  await expect(nameBox(page)).toHaveValue('😀'.repeat(153));
  await expect(nameBox(page)).toHaveAccessibleDescription('3 characters too long (at most 150)');
  await button(drawer(page), 'Save').click();
  await expect(nameBox(page)).toBeFocused();
  await paste(nameBox(page), '😀'.repeat(150));
  await save(page);
  expect((await read(cast.lead, TASKS, task)).name).toBe('😀'.repeat(150));
  await page.keyboard.press('Escape');

  await lane(page, 'Backlog').getByRole('button', { name: /^Add/ }).click();
  await page.keyboard.insertText(`- First\n\n- Long ${'x'.repeat(157)}\n- Last`);
  await expect(page.locator('.composer')).toContainText(
    /Line 3, “Long x+…”, is 12 characters too long/,
  );
  await expect(button(page, 'Add 3')).toBeDisabled();
  await paste(page.getByLabel('Find'), 'x'.repeat(151));
  await expect(page.getByLabel('Find')).toHaveAccessibleDescription(/^1 character too long/);

  await page.getByLabel('Find').blur();
  await page.keyboard.press('Control+k');
  await paste(page.locator('[cmdk-input]'), 'x'.repeat(203));
  await expect(page.locator('.palette-status')).toHaveText(/^3 characters too long/);

  await page.goto('/workspace?new=payment');
  await paste(page.getByLabel('Expense 1', { exact: true }), 'x'.repeat(152));
  await paste(page.getByLabel('Note'), 'x'.repeat(155));
  await expect(drawer(page).getByRole('alert')).toHaveText([/^2 characters/, /^5 characters/]);
  await expectWellMade(page);
});
