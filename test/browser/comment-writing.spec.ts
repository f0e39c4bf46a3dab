import { addPerson, addTask, editProject } from '../support/factories';
import { signIn } from '../support/caller';
import { addComment, commentsOn } from '../support/work';
import { expect, PHONE, test } from './support/fixtures';
import { button, comment, commentBox, expectWellMade, modal, say } from './support/screen';

let task;
test.beforeEach(async ({ cast, world }) => {
  task = await addTask(cast.lead, world.goal);
});

async function startEditing(page, text) {
  await button(comment(page, text), 'Comment actions').click();
  await page.getByRole('menuitem', { name: 'Edit' }).click();
  const box = page.getByLabel('Edit the comment');
  await expect(box).toBeFocused();
  return box;
}

test('Markdown and full names are typed, shown to the client, and stored as typed', async ({
  cast,
  world,
  open,
}) => {
  const admin = await signIn(process.env.TEST_URL);
  const [minh, ...namesakes] = await Promise.all(
    ['Nguyễn Văn Minh', 'Lê Thị An', 'Lê Thị An'].map((name) => addPerson(admin, { name })),
  );
  await addPerson(admin, { name: 'Nguyễn Văn Minh Anh' });
  const member_ids = [cast.member, minh, ...namesakes].map(({ id }) => id);
  await editProject(cast.lead, world.project, { member_ids });
  const [page, client] = [
    await open(cast.member, world.taskPath(task)),
    await open(cast.client, world.taskPath(task), PHONE),
  ];
  const box = commentBox(page);

  await box.pressSequentially('**Ready**, @nguyen van mi');
  await expect(page.getByRole('option', { name: 'Nguyễn Văn Minh' })).toBeVisible();
  await box.pressSequentially('nh look');
  await box.press('Shift+Enter');
  await box.pressSequentially('1. [one](https://lab.test)');
  await box.press('Shift+Enter');
  await box.pressSequentially('<b>two</b>');
  await box.press('Shift+Enter');
  await box.press('Shift+Enter');
  await box.pressSequentially('```\n@Lead\n');
  await expect(page.getByText('Enter adds a line')).toBeVisible();
  await box.pressSequentially('```\n');

  const shown = comment(client, 'Ready');
  await expect(shown.locator('strong')).toHaveText('Ready');
  await expect(shown.locator('.mention')).toHaveText('@Nguyễn Văn Minh');
  await expect(shown.locator('ol > li')).toHaveText(['one', '<b>two</b>']);
  await expect(shown.getByRole('link', { name: 'one' })).toHaveAttribute(
    'href',
    'https://lab.test',
  );
  await expect(shown.locator('pre')).toHaveText('@Lead');
  await expectWellMade(client);
  expect(await commentsOn(cast.lead, task)).toMatchObject([
    {
      content:
        '**Ready**, @nguyen van minh look\n1. [one](https://lab.test)\n2. <b>two</b>\n```\n@Lead\n```',
      mentioned_members: [{ id: minh.id }],
    },
  ]);

  await say(client, 'Thanks');
  const edit = await startEditing(client, 'Thanks');
  await edit.pressSequentially(' @Trần Bình and @Lê Thị An,');
  await expect(client.getByText('Not notified: Trần Bình.')).toBeVisible();
  await expect(client.getByText('Not notified: Lê Thị An. Several')).toBeVisible();
  await edit.press('Backspace');
  await client.getByRole('option', { name: '2 of 2' }).click();
  await edit.press('Enter');
  await expect(comment(page, 'Thanks').locator('.mention')).toHaveText('@Lê Thị An');
  const [{ mentioned_members }] = await commentsOn(cast.lead, task);
  expect(mentioned_members).toMatchObject([{ id: namesakes.map(({ id }) => id).sort()[1] }]);

  await box.fill('@Nguyễn Văn Minh Anh, see');
  await expect(page.getByText('Not notified: Nguyễn Văn Minh Anh.')).toBeVisible();
  await box.clear();
  await box.pressSequentially('```a = 1;\nf(a)```\n');
  await expect(comment(client, 'f(a)').locator('pre code')).toHaveText('a = 1;\nf(a)');

  await box.fill('🙂'.repeat(10_001));
  await box.press('Enter');
  await expect(page.getByRole('alert')).toContainText('This is 1 over');
  await box.press('Backspace');
  await box.press('Enter');
  await expect(comment(client, '🙂').locator('.plain-text')).toHaveText('🙂'.repeat(10_000));
});

test('a write whose answer is lost is not shown as failed, and is never made twice', async ({
  cast,
  world,
  open,
}) => {
  await addComment(cast.lead, task, { content: 'Question' });
  const page = await open(cast.member, world.taskPath(task));
  page.allowErrors(/ERR_FAILED|409/);
  await page.route(/\/v1\/comment/, async (route) => {
    if (route.request().method() === 'GET') return route.continue();
    await route.fetch();
    await route.abort();
  });
  const losing = async (act) => {
    await Promise.all([page.waitForEvent('requestfailed'), act()]);
    await page.waitForResponse(/\/v1\/comments\?/);
  };
  const expectNoFailure = async () => {
    await expect(page.getByText(/^Cannot |cannot be reached|^Not sent/)).toHaveCount(0);
    await expect(commentBox(page)).toHaveValue('');
  };

  await button(comment(page, 'Question'), 'Reply').click();
  await losing(() => say(page, 'Answer'));
  await expectNoFailure();
  await expect(page.getByText('Replying to')).toBeHidden();

  await (await startEditing(page, 'Answer')).fill('Better answer');
  await losing(() => page.keyboard.press('Enter'));
  await expect(comment(page, 'Better answer')).toContainText('Edited');
  await losing(() => button(comment(page, 'Question'), 'Like').click());
  await expect(comment(page, 'Question')).toContainText('Like · 1');
  await button(comment(page, 'Better answer'), 'Comment actions').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await losing(() => button(modal(page), 'Delete').click());
  await expect(page.locator('.comment')).toHaveCount(1);
  await expectNoFailure();

  // The first try reaches the server only once its sender has reworded it and sent it again.
  await page.unrouteAll();
  let first;
  await page.route('**/v1/comments', async (route) => {
    if (!first) return (first = route.request()) && route.abort();
    await page.request.fetch(first);
    await route.continue();
  });
  await say(page, 'Late');
  await expect(page.getByRole('alert').first()).toBeVisible();
  await commentBox(page).pressSequentially(', sorry');
  await page.keyboard.press('Enter');
  await expect
    .poll(async () => (await commentsOn(cast.lead, task)).map(({ content }) => content))
    .toEqual([expect.stringContaining(', sorry'), 'Question']);
  await expectNoFailure();
});
