import { addTask, editTask, paragraphs, readTask, TASKS } from '../support/factories';
import { expect, test } from './support/fixtures';
import {
  commentBox,
  drawer,
  editor,
  expectLane,
  expectToast,
  modal,
  paste,
} from './support/screen';

/** The content security policy would stop a script too, and hide a fault in the sanitiser. */
const WITHOUT_POLICY = { bypassCSP: true };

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

test('saves what was pasted a moment before, and can undo it', async ({ cast, world, open }) => {
  const page = await open(cast.member, world.taskPath(task));
  await editor(page).click();
  await paste(editor(page), { 'text/plain': 'One\nTwo' });
  await page.keyboard.press('Control+s');
  await expect.poll(saved).toMatchObject({ description: paragraphs('Original', 'One', 'Two') });

  await page.keyboard.press('Control+z');
  await expect(drawer(page).locator('.ce-block')).toHaveText(['Original']);
});

test('leaves the caret in another field when a colleague saves', async ({ cast, world, open }) => {
  const page = await open(cast.member, world.taskPath(task));
  await expect(editor(page)).toHaveText('Original');
  await commentBox(page).pressSequentially('Over to @lea');
  await editTask(cast.lead, task, { description: 'Changed' });
  await expect(editor(page)).toHaveText('Changed');
  await page.keyboard.press('Enter');
  await expect(commentBox(page)).toHaveValue(`Over to @${cast.lead.member.email} `);
});

test('keeps the shape of pasted HTML, and none of its scripts', async ({ cast, world, open }) => {
  const page = await open(cast.member, world.taskPath(task), WITHOUT_POLICY);
  await editor(page).click();
  const html =
    '<p><strong>Bold</strong> <code>x</code><img src=x onerror="alert(1)"></p><ul><li>a<ul><li>b</li></ul></li></ul>';
  await paste(editor(page), { 'text/html': html, 'text/plain': 'Bold x a b' });
  await page.keyboard.press('Control+s');
  await expectToast(page, 'Task has been updated');
  expect(JSON.parse((await saved()).description).blocks).toMatchObject([
    { data: { text: 'Original' } },
    { data: { text: '<b>Bold</b> <code>x</code>' } },
    { type: 'list', data: { items: [{ content: 'a', items: [{ content: 'b' }] }] } },
  ]);
  await expect(drawer(page).getByText('Unsaved changes')).toBeHidden();
});

test('makes a code block from the slash menu, which Escape leaves', async ({
  cast,
  world,
  open,
}) => {
  const page = await open(cast.member, world.taskPath(task));
  await editor(page).click();
  await page.keyboard.press('Enter');
  await page.keyboard.press('/');
  await expect(page.locator('.ce-popover--opened .cdx-search-field__input')).toBeFocused();
  await page.keyboard.type('code\n');
  await drawer(page).locator('.ce-code__textarea').fill('if (a < b) {}');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+s');
  await expect.poll(async () => (await saved()).description).toContain('if (a < b) {}');
  await expect(modal(page)).toBeHidden();
});

test('never runs markup, even if the server were to send some', async ({ cast, world, open }) => {
  const markup =
    '<img src=x onerror="window.hasRun=true"><a href="javascript:window.hasRun=true">link</a>';
  await editTask(cast.lead, task, { name: markup });
  for (const caller of [cast.member, cast.client]) {
    const page = await open(caller, world.board, WITHOUT_POLICY);
    await expectLane(page, 'To do', [markup]);
    await page.route(`**${TASKS}/${task.id}`, async (route) =>
      route.fulfill({ json: { data: { ...(await saved()), description: paragraphs(markup) } } }),
    );
    await page.locator('.work-card').click();
    await expect(
      caller === cast.member ? editor(page) : drawer(page).locator('.rich-text'),
    ).toHaveText('link');
    await expect(page.locator('main img, .drawer img, [href^="javascript"]')).toHaveCount(0);
    expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
  }
});
