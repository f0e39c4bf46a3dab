import { readFileSync } from 'node:fs';
import { addTask, editProject, editTask, numbered } from '../support/factories';
import { PDF } from '../support/files';
import { addComment } from '../support/work';
import { expect, PHONE, test } from './support/fixtures';
import {
  button,
  comment,
  commentBox,
  editor,
  expectPicture,
  expectToast,
  expectWellMade,
  modal,
  pastePicture,
  pickFiles,
  PICTURE,
  say,
} from './support/screen';

let task;
test.beforeEach(async ({ cast, world }) => {
  task = await addTask(cast.lead, world.goal);
});

test('people mention, like, reply, edit and delete, and a client sees only what is not internal', async ({
  cast,
  world,
  open,
}) => {
  const [member, client] = [
    await open(cast.member, world.taskPath(task)),
    await open(cast.client, world.taskPath(task), PHONE),
  ];
  await commentBox(member).pressSequentially('Over to @lea');
  await expect(member.getByRole('option', { name: 'Lead' })).toBeVisible();
  await expectWellMade(member);
  await member.keyboard.press('Enter');
  await expect(commentBox(member)).toHaveValue(`Over to @${cast.lead.member.email} `);
  await member.keyboard.press('Enter');
  await expect(comment(client, 'Over to').locator('.mention')).toHaveText('@Lead');

  await button(comment(client, 'Over to'), 'Like').click();
  await expect(comment(member, 'Over to')).toContainText('Like · 1');
  await button(comment(client, 'Over to'), 'Reply').click();
  await commentBox(client).pressSequentially('Thanks @fre\n\n');
  await expect(comment(member, 'Thanks').locator('.mention')).toHaveText('@Freelancer');

  await button(member, 'Internal: hide from clients').click();
  await say(member, 'Between us');
  await expect(comment(member, 'Between us')).toContainText('Internal');

  await button(member, 'Internal: hide from clients').click();
  await button(comment(member, 'Between us'), 'Reply').click();
  await commentBox(member).fill(`Not for @${cast.client.member.email}`);
  await member.keyboard.press('Escape');
  await member.keyboard.press('Enter');
  await expect(comment(member, 'Not for')).toContainText('Internal');
  await expect(member.getByText('Not notified: Client.')).toBeVisible();

  await button(comment(member, 'Not for'), 'Comment actions').click();
  await member.getByRole('menuitem', { name: 'Edit' }).click();
  await expect(button(member, 'Internal: hidden from clients')).toBeVisible();
  await button(member, 'Cancel editing').click();

  await button(comment(member, 'Over to'), 'Comment actions').click();
  await member.getByRole('menuitem', { name: 'Edit' }).click();
  await expect(member.getByLabel('Edit the comment')).toBeFocused();
  await member.getByLabel('Edit the comment').fill('Over to you');
  await member.keyboard.press('Escape');
  await button(modal(member), 'No, stay here').click();
  await expect(member.getByLabel('Edit the comment')).toBeFocused();
  await member.keyboard.press('Enter');
  await expect(comment(client, 'Over to you')).toContainText('Edited');
  await expect(button(comment(member, 'Over to'), 'Comment actions')).toBeFocused();

  await button(comment(member, 'Over to'), 'Comment actions').click();
  await member.getByRole('menuitem', { name: 'Delete' }).click();
  await button(modal(member), 'Delete').click();
  await expect(comment(client, 'Thanks')).toContainText('Reply to a deleted comment');
  await expect(client.getByRole('heading', { name: 'Comments (1)' })).toBeVisible();
  await expect(member.getByRole('heading', { name: 'Comments (3)' })).toBeVisible();
});

test('a refused or broken upload says why, and the typed comment survives it and a reload', async ({
  cast,
  world,
  open,
}) => {
  const page = await open(cast.member, world.taskPath(task));
  page.allowErrors(/400|ERR_FAILED/);
  await commentBox(page).fill('See the invoice');
  await pickFiles(page, 'Attach images', { ...PICTURE, buffer: Buffer.from('<html>') });
  await expect(page.getByRole('alert')).toContainText(
    'File type not supported. Only support PNG, JPG, JPEG',
  );

  const invoice = { name: 'Hóa đơn tháng 3.pdf', mimeType: 'application/pdf', buffer: PDF };
  await page.route('**/v1/files/upload', (route) => route.abort(), { times: 1 });
  await pickFiles(page, 'Attach files', invoice);
  await expect(page.getByRole('alert')).toContainText('The upload broke off');
  await pickFiles(page, 'Attach files', Array(6).fill(invoice));
  await expect(page.getByText('Maximum 5 attachments per comment')).toBeVisible();

  await button(page, `Retry ${invoice.name}`).click();
  await pastePicture(commentBox(page), 1300);
  await expect(page.locator('.comment-box .tile')).toHaveCount(2);
  await page.reload();
  await expect(commentBox(page)).toHaveValue('See the invoice');

  await page.route('**/v1/comments', (route) => route.abort(), { times: 1 });
  await button(page, 'Send').click();
  await expectToast(page, 'Cannot send comment');
  await expect(commentBox(page)).toHaveValue('See the invoice');
  await button(page, 'Send').click();

  await expect(page.getByText('Cannot send comment')).toBeHidden();

  const sent = comment(page, 'See the invoice');
  await expectPicture(sent.getByAltText('pasted.png'), 650);
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    sent.getByRole('link', { name: invoice.name }).click(),
  ]);
  expect([saved.suggestedFilename(), readFileSync(await saved.path())]).toEqual([
    invoice.name,
    PDF,
  ]);
});

test('the discussion pages and sorts, shows markup as text, and posts nothing while composing', async ({
  cast,
  world,
  open,
}) => {
  const markup = '<img src=x onerror="document.title=1"> javascript:alert(1)';
  const oldest = await addComment(cast.lead, world.project, { content: markup });
  for (const content of numbered(20, 'Line'))
    await addComment(cast.lead, world.project, { content });
  const page = await open(cast.member, `${world.board}?t=discussion`);
  await expect(page.locator('.comment')).toHaveCount(15);
  await page.getByRole('tab', { name: 'Oldest' }).click();
  await page.reload();
  await expect(page.locator('.comment .plain-text').first()).toHaveText(markup);
  await expect(page.locator('.comment img, .comment a')).toHaveCount(0);
  await page.getByRole('button', { name: 'Show more' }).scrollIntoViewIfNeeded();
  await expect(page.locator('.comment')).toHaveCount(21);

  await commentBox(page).press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Content is required');
  await commentBox(page).fill('Việt');
  await commentBox(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(commentBox(page)).toHaveValue('Việt');
  await expect(page.getByRole('heading', { name: 'Comments (21)' })).toBeVisible();

  // Its answer never comes, and another tab follows a link to a comment on the second page.
  await page.route('**/v1/comments', () => undefined);
  await commentBox(page).press('Enter');
  const tab = await page.context().newPage();
  await tab.goto(`${world.board}?t=discussion&comment=${oldest.id}`);
  await expect(tab.locator('.comment[aria-current]')).toContainText(markup);
  await expect(tab.locator('.comment[aria-current]')).toBeInViewport();
  await button(tab.getByRole('group', { name: 'Not sent' }), 'Send again').click();
  await expect(comment(tab, 'Việt')).toHaveCount(1);

  await commentBox(tab).fill('Too late');
  await editProject(cast.lead, world.project, { status: 'CLOSE' });
  await expect(tab.getByRole('group', { name: /project is closed/ })).toContainText('Too late');
});

test('a picture pasted into a description is uploaded, and shown to the client', async ({
  cast,
  world,
  open,
}) => {
  await editTask(cast.lead, task, { member_ids: [cast.member.id] });
  const [page, client] = [
    await open(cast.member, world.taskPath(task)),
    await open(cast.client, world.taskPath(task)),
  ];
  await editor(page).fill('Like this');
  await pastePicture(editor(page), 300);
  await expectPicture(page.locator('.rich-text-editor img'), 300);
  await expectWellMade(page);
  await page.keyboard.press('Control+s');
  await expectPicture(client.locator('.rich-text-view img'), 300);
  await expect(page.getByText('Unsaved changes')).toBeHidden();
});
