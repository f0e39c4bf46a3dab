import { dataOf, PASSWORD, signIn } from '../support/caller';
import { smtpError, TestMailServer } from '../support/mail-server';
import { expect, PHONE, test } from './support/fixtures';
import { expectNoEnglish, VIETNAMESE } from './support/language';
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
  modal,
  nameBox,
} from './support/screen';

const smtp = new TestMailServer();
smtp.onAddress = (address) => {
  if (address.startsWith('bihn@')) throw smtpError(550);
};
test.beforeAll(() => smtp.start());
test.afterAll(() => smtp.stop());

test('an admin sets up a studio, shares a board with a colleague, promotes them, and holds maintenance', async ({
  instance,
  open,
}) => {
  test.slow();
  const studio = await instance([], { SMTP_URL: smtp.url });
  const [setUpLink] = await studio.prints(/http\S+set-up\S+/);

  const admin = await open(studio, setUpLink);
  await admin.getByLabel('Studio name').fill('Xưởng Gỗ');
  await admin.getByLabel('Your name').fill('An');
  await admin.getByLabel('E-mail').fill('an@test.example');
  await button(admin, 'Create the studio').click();
  await expect(admin.getByLabel('Password')).toBeFocused();
  admin.allowErrors(/400/);
  await expectWellMade(admin);
  await admin.keyboard.type(`${PASSWORD}\n`);
  await expect(admin.getByText('Nothing to do')).toBeVisible();
  await admin.getByRole('link', { name: 'Browse projects' }).click();
  await expect(admin.getByText('No projects yet')).toBeVisible();

  await admin.getByRole('link', { name: 'Member', exact: true }).click();
  await button(admin, 'Invite').click();
  await admin.getByLabel('Name').fill('Bình');
  await choose(admin, 'Job roles', 'Backend Engineer', { staysOpen: true });
  await expectWellMade(admin);
  await admin.getByLabel('E-mail').fill('bihn@test.example');
  await admin.keyboard.press('Enter');
  await expect(modal(admin).getByLabel('Invitation link')).toHaveValue(/accept-invitation/);
  await button(admin, 'Done').click();

  await admin.getByRole('link', { name: 'Studio', exact: true }).click();
  await admin.getByRole('list', { name: 'Undelivered mail' }).getByRole('link').click();
  await drawer(admin).getByLabel('E-mail').fill('binh@test.example');
  await button(drawer(admin), 'Save').click();
  await button(admin, 'Done').click();
  await admin.goto('/system-settings/members?status=Invited');
  await expect(admin.locator('tbody tr')).toHaveText([/Bình.*Invited/]);

  const colleague = await open(studio, (await smtp.mailTo('binh@test.example')).link);
  await expect(colleague.getByRole('heading', { name: 'Join Xưởng Gỗ' })).toBeVisible();
  await colleague.getByLabel('Password').fill(PASSWORD);
  await button(colleague, 'Join').click();
  await expectLive(colleague);
  await expect(admin.getByText('Nobody matches')).toBeVisible();

  await admin.getByRole('link', { name: 'Tribes' }).click();
  await button(admin, 'New project').first().click();
  await admin.getByLabel('Name', { exact: true }).fill('Storefront');
  await choose(admin, 'Members', 'Bình', { staysOpen: true });
  await expectWellMade(admin);
  await admin.keyboard.press('Control+s');
  await colleague.getByRole('link', { name: 'Storefront' }).click();

  await button(admin, 'Set the first goal').click();
  await admin.getByLabel('Goal name').fill('Take payments');
  await button(drawer(admin), 'Create').click();
  await expectToast(admin, 'Goal has been created');
  await expect(colleague.getByRole('link', { name: 'Take payments' })).toBeVisible();

  await button(colleague, 'New task').click();
  await nameBox(colleague).fill('Card form');
  await editor(colleague).fill('With errors beside each field');
  await button(drawer(colleague), 'Create').click();
  await expectLane(admin, 'To do', ['Card form']);
  await card(admin, 'Card form').click();
  await expect(editor(admin)).toHaveText('With errors beside each field');
  await expectHistory(admin, 'Bình created the task');

  await admin.goto('/system-settings/members');
  await admin.getByRole('link', { name: 'Bình' }).click();
  const setAccess = async (access) => {
    await choose(drawer(admin), 'Access', access);
    await button(drawer(admin), 'Save').click();
  };
  await setAccess('Admin');
  await colleague.getByRole('link', { name: 'Activities' }).click();
  await expect(colleague.getByText('An changed the access of Bình')).toBeVisible();
  // The open log may ask for its new line before the page learns that it is closed to them.
  colleague.allowErrors(/403/);
  await setAccess('Member');
  await expect(colleague.getByText('Page not found')).toBeVisible();
  await expect(colleague.getByRole('link', { name: 'Activities' })).toHaveCount(0);

  await colleague.getByRole('link', { name: 'My Workspace' }).click();
  colleague.allowErrors(/503|WebSocket/);
  await admin.goto('/system-settings/studio');
  await button(admin, 'Turn maintenance on').click();
  await button(admin, 'Turn on').click();
  await expect(colleague.getByText('Weekline is under maintenance')).toBeVisible();
  await button(admin, 'Turn maintenance off').click();
  await expect(colleague.getByRole('heading', { name: 'My Workspace' })).toBeVisible();
  await expectLive(colleague);

  await button(colleague, 'Bình: account').click();
  await colleague.getByRole('menuitem', { name: 'Sign out' }).click();
  await colleague.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(colleague.getByRole('heading', { name: 'Reset your password' })).toBeVisible();
  await colleague.getByLabel('E-mail').fill('binh@test.example');
  await button(colleague, 'Mail me a link').click();
  await expect(colleague.getByText('a link is on its way')).toBeVisible();
  await expect
    .poll(() => smtp.to('binh@test.example').map(({ link }) => link))
    .toContainEqual(expect.stringContaining('/reset-password?token='));
});

test('each role of the sample studio gets its own screens, on a desktop and a phone', async ({
  instance,
  open,
}) => {
  test.slow();
  const demo = await instance(['--demo']);
  const [, password] = await demo.prints(/password (\w+)/);
  const signInAs = async (who, options?) => {
    const page = await open(demo, '/', options);
    await page.getByLabel('E-mail').fill(`${who}@sample.example`);
    await page.getByLabel('Password').fill(password);
    await page.keyboard.press('Enter');
    await expectLive(page);
    return page;
  };
  const roles = [
    ['admin', 4, { colorScheme: 'dark' }],
    ['accountant', 3, PHONE],
    ['freelancer', 1, { ...PHONE, colorScheme: 'dark' }],
    ['client', 1, {}],
  ];

  for (const [who, projects, options] of roles) {
    const page = await signInAs(who, options);
    const canWork = ['admin', 'freelancer'].includes(who);
    await expect(page).toHaveURL(who === 'client' ? /project-management/ : '/workspace');

    if (who === 'freelancer') await expectWellMade(page);
    await page.goto('/project-management');
    await expect(page.locator('tbody tr')).toHaveCount(projects);
    await expect(page.locator('.sidebar')).toHaveCount(who === 'client' ? 0 : 1);
    await expect(page.locator('a[href="/system-settings/members"]')).toHaveCount(
      who === 'admin' ? 1 : 0,
    );
    await expect(button(page, 'New project')).toHaveCount(who === 'admin' ? 1 : 0);
    await expectWellMade(page);

    await page.getByRole('link', { name: 'Storefront', exact: true }).click();
    await expect(page.locator('.work-card[data-overdue="true"]').first()).toContainText('Overdue');
    await expect(button(page, 'New task')).toHaveCount(canWork ? 1 : 0);
    await expectWellMade(page);

    await card(page, "Check the provider's payment events").click();
    await expect(drawer(page)).toContainText('A bad signature is refused');
    await expect(nameBox(page)).toBeEditable({ editable: canWork });
    await expectWellMade(page);
    await page.keyboard.press('Escape');

    if (options.hasTouch) await button(page, 'Filters and tools').click();
    await page.getByRole('tab', { name: 'List' }).click();
    await expect(page.getByRole('checkbox').first()).toBeEnabled({ enabled: canWork });
    await expectWellMade(page);
    await page.getByRole('tab', { name: 'Information' }).click();
    await expect(page.getByText('Sample project:')).toBeVisible();
    await expectWellMade(page);

    for (const [tab, record] of [
      ['Bugs', 'The total leaves out delivery'],
      ['Blockers', 'No live account'],
      ['Deliverables', 'Design of the order list'],
    ]) {
      await page.getByRole('tab', { name: tab }).click();
      await page.getByRole('link', { name: record }).click();
      await expect(drawer(page).getByRole('heading', { name: 'Comments' })).toHaveCount(
        tab === 'Bugs' && who !== 'client' ? 1 : 0,
      );
      await expect(button(drawer(page), 'More actions')).toHaveCount(
        tab !== 'Deliverables' && canWork ? 1 : 0,
      );
      if (who === 'freelancer') await expectWellMade(page);
      await page.keyboard.press('Escape');
      if (who === 'freelancer') await expectWellMade(page);
    }
  }

  await test.step('every page of the menu is in Vietnamese, and fits a phone', async () => {
    const admin = await signIn(demo.url, { email: 'admin@sample.example', password });
    const page = await open(admin, '/workspace', VIETNAMESE);
    await expect(page.locator('.live-mark')).toHaveText('Trực tuyến');
    const paths = await page
      .locator('.navigation a:not([target])')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    expect(paths.length).toBeGreaterThan(20);
    // Job roles and teams are the studio's own data, and some share a name with a word of the app.
    const groups = await Promise.all(
      ['/v1/roles', '/v1/teams'].map((path) => dataOf(admin.get(path, { limit: 100 }))),
    );
    const names = groups.flat().flatMap(({ name, code }) => [name, code]);
    await page.setViewportSize(PHONE.viewport);
    for (const path of new Set(paths)) {
      await page.evaluate((to) => history.pushState(null, '', to), path);
      await expect(page.locator('.live-mark')).toBeAttached();
      await expectNoEnglish(page, names);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    }
  });
});
