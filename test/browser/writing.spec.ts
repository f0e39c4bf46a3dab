import { box, code, header, item, list, paragraph, quote } from '../support/blocks';
import { addGoal, addProject, addTask, editTask, paragraphs, readTask } from '../support/factories';
import { addComment } from '../support/work';
import { expect, test } from './support/fixtures';
import {
  button,
  drawer,
  editor,
  expectLive,
  expectPicture,
  expectWellMade,
  holdRequests,
  modal,
  nameBox,
  pastePicture,
} from './support/screen';

const lines = (page) => drawer(page).locator('.ce-block');
const line = (page, index) => lines(page).nth(index).locator('[contenteditable="true"]');

async function append(page, index, text) {
  await line(page, index).click();
  await page.keyboard.press('End');
  await page.keyboard.type(text);
}

test('two edits of a description are merged, and History brings back the earlier text', async ({
  cast,
  world,
  open,
}) => {
  const task = await addTask(cast.lead, world.goal, {
    // The editor has no heading of level 5, and must not make an edit of that.
    description: {
      blocks: [header('Plan', 5), ...['Pay by card', 'Ship on Friday'].map(paragraph)],
    },
    member_ids: [cast.member.id],
  });
  const [first, second] = [
    await open(cast.lead, world.taskPath(task)),
    await open(cast.member, world.taskPath(task)),
  ];
  second.allowErrors(/409/);
  const save = async (page) => {
    await page.keyboard.press('Control+s');
    await expect(drawer(page).getByText('Unsaved changes')).toBeHidden();
  };

  await append(second, 2, ' morning');
  await append(first, 0, ' B');
  await append(first, 1, ' or cash');
  await save(first);
  await save(second);
  await expect(lines(first)).toHaveText([
    'Plan B',
    'Pay by card or cash',
    'Ship on Friday morning',
  ]);
  await second.keyboard.type(', early');
  await expect(lines(second)).toHaveText([
    'Plan B',
    'Pay by card or cash',
    'Ship on Friday morning, early',
  ]);

  await append(first, 1, ' only');
  await append(first, 2, ' at nine');
  await save(first);
  await second.keyboard.press('Control+s');
  await expect(modal(second).locator('label')).toHaveText([
    'MineShip on Friday morning, early',
    'TheirsShip on Friday morning at nine',
    /^Both/,
  ]);
  await expect(modal(second).getByRole('radio', { name: /^Both/ })).toBeChecked();
  await button(second, 'Save my choice').click();
  await expect(lines(first)).toHaveText([
    'Plan B',
    'Pay by card or cash only',
    'Ship on Friday morning at nine',
    'Ship on Friday morning, early',
  ]);

  await button(drawer(first), 'History').click();
  await expect(button(modal(first), 'Show changes')).toHaveCount(4);
  await button(modal(first), 'Show changes').last().click();
  await expect(modal(first).locator('ins')).toHaveText([' B', ' or cash']);
  await expectWellMade(first);
  await button(first, 'Restore the text from before this edit').click();
  await expect(lines(second)).toHaveText(['Plan', 'Pay by card', 'Ship on Friday']);
  expect((await readTask(cast.lead, task)).description).toBe(task.description);
});

test('Markdown takes effect as it is typed, and undo gives the marks back', async ({
  cast,
  world,
  open,
}) => {
  const task = await addTask(cast.lead, world.goal, { member_ids: [cast.member.id] });
  const page = await open(cast.member, world.taskPath(task));
  const type = (...parts) => page.keyboard.type(parts.join(''));

  await editor(page).click();
  await type('**bold**');
  await page.keyboard.press('Control+z');
  await expect(editor(page)).toHaveText('**bold**');
  await page.keyboard.press('Control+Shift+z');
  await expect(editor(page).locator('b')).toHaveText('bold');
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Backspace');

  await type(
    '## Steps',
    '\n',
    'A **b *c* d** ~~e~~ `f*g*` _h_ my_var_ 2*3*4 f(*), g(*) a[0](b.c) [i](a.example/x) j',
    '\n',
  );
  await type(
    'red\ngreen\n> Said',
    '\n',
    '3. Third',
    '\n',
    '\n',
    '- [x] Done',
    '\n',
    '\n',
    '```js',
    '\n',
    '*a*',
  );
  await page.keyboard.press('Control+s');
  await expect
    .poll(
      async () =>
        JSON.parse((await readTask(cast.lead, task)).description?.replaceAll('&nbsp;', ' ') ?? '{}')
          .blocks,
    )
    .toEqual([
      header('Steps', 2),
      paragraph(
        'A <b>b <i>c</i> d</b> <s>e</s> <code>f*g*</code> <i>h</i> my_var_ 2*3*4 f(*), g(*) a[0](b.c) <a href="https://a.example/x">i</a> j',
      ),
      paragraph('red'),
      paragraph('green'),
      quote('Said'),
      list('ordered', [item('Third')], { start: 3 }),
      list('checklist', [box('Done', true)]),
      code('*a*'),
    ]);

  await line(page, 0).dblclick({ position: { x: 10, y: 10 } });
  await page.locator('.ce-inline-toolbar [data-item-name="Strikethrough"]').click();
  await page.keyboard.press('Control+s');
  await expect
    .poll(async () => (await readTask(cast.lead, task)).description)
    .toContain('<s>Steps</s>');
});

test('a code links to its record, for those who can see it', async ({ cast, world, open }) => {
  const other = await addTask(cast.lead, world.goal, { name: 'Other' });
  const elsewhere = await addProject(cast.lead);
  const hidden = await addTask(cast.lead, await addGoal(cast.lead, elsewhere));
  const task = await addTask(cast.lead, world.goal, { member_ids: [cast.member.id] });
  const description = paragraphs(`See ${other.prefix_code}, ${hidden.prefix_code} and UTF-8`);
  await editTask(cast.lead, task, { description });
  const content = `**${other.prefix_code}** and ${hidden.prefix_code}, not \`${other.prefix_code}\``;
  await addComment(cast.lead, task, { content });

  for (const [caller, codes] of [
    [cast.member, [other, hidden]],
    [cast.client, [other]],
  ]) {
    const page = await open(caller, world.taskPath(task));
    const links = drawer(page).locator('.rich-text').getByRole('link');
    await expect(links).toHaveCount(codes.length);
    await expect(drawer(page).locator('.comment-content a')).toHaveText(
      codes.map(({ prefix_code }) => prefix_code),
    );
    await expect(links.first()).toHaveAccessibleName(other.prefix_code);
    await expectWellMade(page);
    await links.first().click();
    await expect(nameBox(page)).toHaveValue('Other');
  }
  expect((await readTask(cast.lead, task)).description).toBe(description);
});

test("a colleague's save leaves the caret and a picture that is on its way", async ({
  cast,
  world,
  open,
}) => {
  const blocksWith = (...texts) => ({
    blocks: [
      list(
        'unordered',
        texts.map((text) => item(text)),
      ),
      paragraph('End'),
    ],
  });
  const task = await addTask(cast.lead, world.goal, {
    description: blocksWith('alpha', 'beta'),
    member_ids: [cast.member.id],
  });
  const page = await open(cast.member, world.taskPath(task));
  await expectLive(page);
  await editor(page).click();
  await editTask(cast.lead, task, { description: blocksWith('first', 'alpha', 'gamma') });
  await expect(editor(page)).toHaveText('first');
  await page.keyboard.type('!');
  await expect(lines(page).first()).toHaveText('firstalpha!gamma');
  await page.keyboard.press('Control+z');
  await expect(drawer(page).getByText('Unsaved changes')).toBeHidden();

  const release = await holdRequests(page, 'POST');
  await line(page, 1).click();
  await pastePicture(line(page, 1), 300);
  await expect(drawer(page).locator('.image-tool')).toBeVisible();
  await nameBox(page).click();
  await editTask(cast.lead, task, { description: blocksWith('last') });
  await expect(editor(page)).toHaveText('last');
  await expect(nameBox(page)).toBeFocused();
  release();
  await expectPicture(drawer(page).locator('.rich-text img'), 300);
});
