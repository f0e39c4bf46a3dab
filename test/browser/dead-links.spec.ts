import { dataOf, PASSWORD, tokenIn } from '../support/caller';
import { invite } from '../support/factories';
import { expect, test } from './support/fixtures';
import { button, expectWellMade, OFFLINE_ERRORS } from './support/screen';

test('a link that was used shows no form, and leads to sign-in', async ({ cast, open }) => {
  const page = await open(undefined, '/set-up?token=used');
  page.allowErrors(/400/);
  page.allowErrors(OFFLINE_ERRORS);
  const expectAdvice = async (advice) => {
    await expect(page.getByRole('main')).toContainText(advice);
    await expect(page.getByRole('link', { name: 'Go to sign-in' })).toBeVisible();
    await expect(page.locator('input')).toHaveCount(0);
  };
  await expectAdvice('The studio is already set up. Sign in');
  await page.goto(`/set-up?token=${'a'.repeat(201)}`);
  await expectAdvice('Copy the whole link');

  // A lost connection says nothing about the link.
  const { id, invitation_url } = await invite(cast.admin);
  await page.route('**/v1/auth/invitation*', (route) => route.abort(), { times: 1 });
  await page.goto(invitation_url);
  await button(page, 'Retry').click();

  // It is used elsewhere while its form is open.
  await page.getByLabel('Password').fill(PASSWORD);
  const joining = { token: tokenIn(invitation_url), password: PASSWORD };
  await cast.admin.post('/v1/auth/accept-invitation', joining).expect(200);
  await button(page, 'Join').click();
  await expectAdvice('If you have joined, sign in');

  const { reset_url } = await dataOf(cast.admin.post(`/v1/members/${id}/reset-link`));
  const resetting = { token: tokenIn(reset_url), password: PASSWORD };
  await cast.admin.post('/v1/auth/reset-password', resetting).expect(200);
  await page.goto(reset_url);
  await expectAdvice('If you have chosen a new password, sign in');
  await expectWellMade(page);
});
