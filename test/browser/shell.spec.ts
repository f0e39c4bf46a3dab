import { PASSWORD, signIn } from '../support/caller';
import { addPerson, addProject, addTask, newEmail } from '../support/factories';
import { expect, PHONE, test } from './support/fixtures';
import {
  button,
  choose,
  drawer,
  expectLive,
  expectToast,
  expectWellMade,
  modal,
  nameBox,
} from './support/screen';

async function fromAccountMenu(page, name, role = 'menuitem') {
  await page.getByRole('button', { name: /account/ }).click();
  await page.getByRole(role, { name }).click();
}

test('an ended session leads to sign-in, and back to the same place and draft', async ({
  cast,
  world,
  open,
}) => {
  const credentials = { email: cast.member.member.email, password: PASSWORD };
  const session = await signIn(cast.member.url, credentials);
  const path = `${world.taskPath(await addTask(cast.lead, world.goal))}?view=list`;
  const page = await open(session, path);
  page.allowErrors(/401/);
  await nameBox(page).fill('Half written');
  await session.post('/v1/auth/sign-out');

  await page.getByLabel('E-mail').fill(credentials.email);
  await page.getByLabel('Password').fill('wrong password');
  await button(page, 'Sign in').click();
  await expect(page.getByRole('alert')).toHaveText('The e-mail or password is incorrect');
  await expectWellMade(page);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign in').click();
  await expect(page).toHaveURL(path);
  await expect(nameBox(page)).toHaveValue('Half written');
});

test('someone changes their password, and signs out', async ({ cast, open }) => {
  const person = await addPerson(cast.admin);
  const page = await open(person, '/');
  await fromAccountMenu(page, 'Change password');
  await page.getByLabel('Current password').fill(PASSWORD);
  for (const label of ['New password', 'Repeat the new password'])
    await page.getByLabel(label, { exact: true }).fill('a new password');
  await button(page, 'Change password').click();
  await expectToast(page, 'Your password has been changed.');

  await fromAccountMenu(page, 'Sign out');
  await expect(page).toHaveURL('/sign-in');
  await expect.poll(async () => (await person.get('/v1/members/me')).status).toBe(401);
});

test('the sidebar starts collapsed, and it and the theme are remembered', async ({
  cast,
  open,
}) => {
  const page = await open(cast.admin, '/');
  await expect(page.getByText('System Settings')).toBeHidden();
  await button(page, 'Expand the sidebar').click();
  await fromAccountMenu(page, 'Dark', 'menuitemradio');
  await page.reload();
  await expect(page.getByText('System Settings')).toBeVisible();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(16, 16, 20)');
});

test('a phone reaches the menu from its header', async ({ cast, open }) => {
  const page = await open(cast.admin, '/', PHONE);
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Member', exact: true }).click();
  await expect(page.getByRole('table', { name: 'Members' })).toBeVisible();
  await expectWellMade(page);
});

test('what is absent or forbidden is not found, and signs nobody out', async ({
  cast,
  world,
  open,
}) => {
  const page = await open(cast.otherFreelancer, '/');
  page.allowErrors(/40[04]/);
  for (const path of [
    '/nowhere',
    '/system-settings/members',
    world.board,
    '/project-management/not-an-id',
  ]) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  }
  const member = await open(cast.member, world.taskPath({ id: crypto.randomUUID() }));
  member.allowErrors(/404/);
  await expect(member).toHaveURL('/not-found');
});

test('a failed read offers Retry; a crash and a failed preload say what happened', async ({
  cast,
  world,
  open,
}) => {
  const page = await open(cast.member, '/nowhere');
  page.allowErrors(/./);
  // A push also makes the page ask again, so the answer changes only with the click.
  await page.addInitScript(() => addEventListener('click', () => (window.hasClicked = true), true));
  await page.route(/v1\/projects\?/, async (route) =>
    route.fulfill(
      (await page.evaluate(() => window.hasClicked))
        ? { json: { total: 1, data: [{ id: 'broken' }] } }
        : { status: 409, json: { message: 'Not now' } },
    ),
  );

  await page.goto('/project-management');
  await expect(page.getByText('Not now')).toBeVisible();
  await button(page, 'Retry').click();
  await expect(page.getByRole('heading', { name: 'COMPONENT ERROR' })).toBeVisible();

  await page.route(/assets\/board-.*js/, (route) => route.abort());
  await page.goto(world.board);
  await expect(
    page.getByRole('heading', { name: 'This screen could not be loaded' }),
  ).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expectLive(page);
});

test('a table keeps its page in the address, and leads back from past its end', async ({
  cast,
  open,
}) => {
  for (let n = 1; n <= 11; n++) await addProject(cast.admin, { name: `Paged ${n}` });
  const page = await open(cast.admin, '/project-management?q=Paged&page=9');
  const pages = page.getByRole('navigation', { name: 'Pages' });
  await expect(button(page, 'Next page')).toBeDisabled();
  await button(page, 'Previous page').click();
  await expect(pages).toHaveText('Page 2 of 2 · 11 in all');
  await button(page, 'Previous page').click();
  await expect(page).toHaveURL(/page=1/);
  await expect(page.getByRole('link', { name: /Paged/ })).toHaveCount(10);
  await button(page, 'Next page').press('Enter');
  await expect(page).toHaveURL(/page=2/);
  await expect(page.getByRole('link', { name: /Paged/ })).toHaveCount(1);

  await page.goto('/system-settings/roles?page=9');
  await expect(page.getByText('There is nothing on this page')).toBeVisible();
  await page.goto('/project-management?q=Paged&page=9');
  await expectLive(page);
  await expect(pages).toContainText('Page 9 of 2');
  await addProject(cast.admin, { name: 'Paged 12' });
  await expect(pages).toHaveText('Page 2 of 2 · 12 in all');
  await page.goBack();
  await expect(page).toHaveURL(/roles/);
  await button(page, 'Previous page').click();
  await expect(page.locator('tbody tr').first()).not.toHaveText(/There is nothing/);
});

test("a long studio name leaves a phone's account menu on the screen", async ({ cast, open }) => {
  const page = await open(cast.admin, '/system-settings/roles', PHONE);
  await page
    .locator('.top-bar .brand .truncate')
    .evaluate((name) => name.append(' and so on'.repeat(9)));
  await expect(page.getByRole('button', { name: /: account$/ })).toBeInViewport({ ratio: 1 });
});

test('a lead edits a project and invites its client, and an admin deletes it', async ({
  cast,
  world,
  open,
}) => {
  const information = `${world.board}?t=information`;
  const [lead, member] = [await open(cast.lead, information), await open(cast.member, world.board)];
  const email = newEmail();
  await button(lead, 'Edit project').click();
  await choose(lead, 'Clients', email, { staysOpen: true });
  // The address follows the name if another journey has added a namesake.
  await choose(lead, /^Member( \(.*\))?$/, 'Backend', { staysOpen: true });
  await choose(lead, 'Extra board columns', 'Staging', { staysOpen: true });
  await button(drawer(lead), 'Save').click();
  await expect(member.getByRole('heading', { name: 'Staging' })).toBeVisible();
  await expect(lead.getByRole('listitem').filter({ hasText: 'Member' })).toContainText('Backend');

  await button(lead, `Invite ${email}`).click();
  await lead.keyboard.type('New client\n');
  await expect(modal(lead).getByLabel('Invitation link')).toHaveValue(/accept-invitation\?token=/);
  await button(lead, 'Done').click();
  await expect(button(lead, 'Delete project')).toBeHidden();

  await button(lead, 'Edit project').click();
  await choose(lead, 'Status', 'Closed');
  await button(drawer(lead), 'Save').click();
  await expect(button(member, 'New task')).toBeHidden();

  const admin = await open(cast.admin, information);
  await button(admin, 'Delete project').click();
  await button(modal(admin), 'Delete').click();
  await expectToast(admin, 'has been deleted.');
  await expectToast(member, 'is no longer available');
});
