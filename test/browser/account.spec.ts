import { dataOf, PASSWORD, signIn } from '../support/caller';
import { addPerson } from '../support/factories';
import { expect, PHONE, test } from './support/fixtures';
import { button, expectLive, expectWellMade } from './support/screen';

test('someone resets their password, chooses their mail, and ends a session', async ({
  cast,
  open,
}) => {
  const { id, member } = await addPerson(cast.admin, { name: 'Forgetful' });
  const { reset_url } = await dataOf(cast.admin.post(`/v1/members/${id}/reset-link`));

  const page = await open(undefined, reset_url, PHONE);
  await page.getByLabel('New password').fill(PASSWORD);
  await button(page, 'Save and sign in').click();
  await button(page, 'Forgetful: account').click();
  await page.getByRole('menuitem', { name: 'Settings' }).click();
  await expect(page.getByText('This device')).toBeVisible();

  const session = await signIn(cast.admin.url, { email: member.email, password: PASSWORD });
  const other = await open(session, '/settings');
  other.allowErrors(/401/);
  await expectLive(other);
  await page.getByRole('checkbox', { name: /^Comments/ }).check();
  await expect(other.getByRole('checkbox', { name: /^Comments/ })).toBeChecked();
  await expectWellMade(page);

  await button(page, 'Sign out Unknown device').click();
  await expect(other).toHaveURL(/sign-in/);
  await expect(button(page, 'Sign out all others')).toBeHidden();
});
