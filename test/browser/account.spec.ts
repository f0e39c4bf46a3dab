import { ADMIN, PASSWORD, signIn } from '../support/caller';
import { TestMailServer } from '../support/mail-server';
import { expect, PHONE, test } from './support/fixtures';
import { button, expectLive, expectWellMade } from './support/screen';

test('someone resets a forgotten password by mail, chooses their mail, and ends a session', async ({
  instance,
  open,
}) => {
  test.slow();
  const smtp = new TestMailServer();
  await smtp.start();
  try {
    const studio = await instance([], {
      SMTP_URL: smtp.url,
      ADMIN_EMAIL: ADMIN.email,
      ADMIN_PASSWORD: ADMIN.password,
    });

    const page = await open(studio, '/', PHONE);
    await page.getByRole('link', { name: 'Forgot your password?' }).click();
    await expect(page.getByRole('heading', { name: 'Reset your password' })).toBeVisible();
    await page.getByLabel('E-mail').fill(ADMIN.email);
    await button(page, 'Mail me a link').click();
    await expect(page.getByText('a link is on its way')).toBeVisible();

    await page.goto((await smtp.mailTo(ADMIN.email)).link);
    await page.getByLabel('New password').fill(PASSWORD);
    await button(page, 'Save and sign in').click();
    await button(page, 'Admin: account').click();
    await page.getByRole('menuitem', { name: 'Settings' }).click();
    await expect(page.getByText('This device')).toBeVisible();

    const other = await open(
      await signIn(studio.url, { ...ADMIN, password: PASSWORD }),
      '/settings',
    );
    other.allowErrors(/401/);
    await expectLive(other);
    await page.getByRole('checkbox', { name: /^Comments/ }).check();
    await expect(other.getByRole('checkbox', { name: /^Comments/ })).toBeChecked();
    await expectWellMade(page);

    await button(page, 'Sign out Unknown device').click();
    await expect(other).toHaveURL(/sign-in/);
    await expect(button(page, 'Sign out all others')).toBeHidden();
  } finally {
    await smtp.stop();
  }
});
