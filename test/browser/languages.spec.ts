import { ADMIN, dataOf, PASSWORD, signIn } from '../support/caller';
import { addPerson, addTask } from '../support/factories';
import { expect, PHONE, test } from './support/fixtures';
import { expectNoEnglish, VIETNAMESE } from './support/language';
import { button, card, choose, drawer, expectLive, expectWellMade, modal } from './support/screen';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const catalogsLoadedBy = (page) =>
  page.evaluate(
    () => performance.getEntriesByType('resource').filter(({ name }) => /\/vi-/.test(name)).length,
  );

test("a visitor gets their browser's language, errors too, and can pick another", async ({
  open,
}) => {
  const page = await open(null, '/sign-in', { ...VIETNAMESE, ...PHONE });
  page.allowErrors(/40[01]/);
  await expect(page.locator('html')).toHaveAttribute('lang', 'vi');
  await page.getByLabel('Email').fill(ADMIN.email);
  await page.getByLabel('Mật khẩu').fill('not the password');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText(/mật khẩu/i);
  await expectNoEnglish(page);
  await expectWellMade(page);
  expect(await catalogsLoadedBy(page)).toBe(1);

  await button(page, 'Tiếng Việt').click();
  await page.getByRole('option', { name: 'English' }).click();
  await expect(page.getByLabel('Password')).toBeVisible();
  expect(await catalogsLoadedBy(page)).toBe(0);
});

test("a member's choice reaches their other browser, and can be taken back", async ({ open }) => {
  const member = await addPerson(await signIn(process.env.TEST_URL));
  const [page, other] = [await open(member, '/settings'), await open(member, '/settings')];
  await expect(heading(other, 'Language and dates')).toBeVisible();

  await choose(page, 'Language', 'Tiếng Việt');
  for (const each of [page, other]) await expect(heading(each, 'Cài đặt')).toBeVisible();
  await expectNoEnglish(page);

  await page.getByRole('combobox', { name: 'Ngôn ngữ' }).click();
  await page.getByRole('option').first().click();
  for (const each of [page, other]) await expect(heading(each, 'Settings')).toBeVisible();
});

test('colleagues share a task, each with their own words, numbers and dates', async ({
  cast,
  world,
  open,
}) => {
  const fields = { name: 'Cart', estimate_hour: 7.5, deadline: '2099-03-04' };
  const task = await addTask(cast.lead, world.goal, fields);
  const page = await open(cast.lead, world.taskPath(task), VIETNAMESE);
  const client = await open(cast.client, world.taskPath(task), { locale: 'en-US' });

  await expect(drawer(page).getByLabel('Ước tính')).toHaveValue('7,5h');
  await expect(drawer(page)).toContainText('04/03/2099');
  await expect(drawer(client)).toContainText('4 Mar 2099');

  await drawer(page).getByText('04/03/2099').click();
  await expect(page.locator('.rdp-caption_label')).toHaveText('Tháng 3 năm 2099');
  await page.keyboard.press('Escape');
  await drawer(page)
    .getByText('Thêm mô tả')
    .or(page.getByRole('textbox', { name: 'Mô tả' }))
    .first()
    .click();
  await page.keyboard.type('/');
  await expect(page.locator('.ce-toolbox').getByText('Trích dẫn')).toBeVisible();
  await expectNoEnglish(page, [world.project.name]);
  await page.keyboard.type('bang');
  await page.keyboard.press('Enter');
  await expect(drawer(page).locator('.tc-table')).toBeVisible();

  await dataOf(cast.client.put('/v1/members/me/locale', { date_style: 'NUMERIC' }));
  await client.keyboard.press('Escape');
  await expect(card(client, 'Cart')).toContainText('04/03');
  await dataOf(cast.client.put('/v1/members/me/locale', { date_style: null }));
});

test('a language picked before signing in is for that member, and not for the next', async ({
  open,
}) => {
  const admin = await signIn(process.env.TEST_URL);
  const [first, next] = [await addPerson(admin), await addPerson(admin)];
  const page = await open(null, '/settings');
  const signInAs = async ({ member }) => {
    await page.getByLabel('Email').fill(member.email);
    await page.getByLabel('Mật khẩu').fill(PASSWORD);
    await page.keyboard.press('Enter');
  };
  await button(page, 'English').click();
  await page.getByRole('option', { name: 'Tiếng Việt' }).click();
  await signInAs(first);
  await expect(page.getByRole('combobox', { name: 'Ngôn ngữ' })).toHaveText('Tiếng Việt');

  await page.getByRole('button', { name: /tài khoản/ }).click();
  await page.getByRole('menuitem', { name: 'Đăng xuất' }).click();
  await signInAs(next);
  await expectLive(page);
  await expect
    .poll(async () => (await dataOf(next.get('/v1/members/me'))).locale)
    .toMatchObject({ language: null, browser_locale: 'en-GB' });
});

test('a change from elsewhere waits until an open dialog is closed', async ({ open }) => {
  const member = await addPerson(await signIn(process.env.TEST_URL));
  const [page, other] = [await open(member, '/settings'), await open(member, '/settings')];
  await button(page, 'New token').click();
  await modal(page).getByLabel('Name').fill('Half typed');
  await choose(other, 'Language', 'Tiếng Việt');
  await expect(heading(other, 'Cài đặt')).toBeVisible();

  await expect(modal(page).getByLabel('Name')).toHaveValue('Half typed');
  await modal(page).getByLabel('Name').clear();
  await button(modal(page), 'Cancel').click();
  await expect(heading(page, 'Cài đặt')).toBeVisible();
});
