import { ADMIN, Caller, dataOf, PASSWORD, signIn, tokenIn } from '../support/caller';
import { removeFolder, runCommand, scratchFolder } from '../support/command';
import { newWebhook } from '../support/discord';
import { addPerson, addProject, invite } from '../support/factories';
import { smtpError, TestMailServer } from '../support/mail-server';
import { RELEASED_VERSIONS } from '../support/released-versions';
import { addBlocker } from '../support/work';
import { expect, PHONE, test } from './support/fixtures';
import { button, expectLive, expectWellMade, modal } from './support/screen';

const smtp = new TestMailServer();
const DATA_DIR = scratchFolder();
test.beforeAll(() => smtp.start());
test.afterEach(() => {
  smtp.onAddress = () => undefined;
});
test.afterAll(async () => {
  await smtp.stop();
  removeFolder(DATA_DIR);
});

async function outputOf(...args) {
  const command = runCommand(args, { DATA_DIR });
  expect(await command.exited).toBe(0);
  return command.output;
}

async function sampleAdminAt(url) {
  const [link] = /http\S+reset\S+/.exec(await outputOf('reset-link', 'admin@sample.example'));
  const body = { token: tokenIn(link), password: PASSWORD };
  const { token, member } = await dataOf(new Caller(url).post('/v1/auth/reset-password', body));
  return new Caller(url, token, member);
}

const banner = (page) => page.locator('.shell-banner');

test('an admin resumes a restored studio and mends its mail, and a member unsubscribes', async ({
  instance,
  open,
}) => {
  expect(await outputOf('restore', RELEASED_VERSIONS[0].backup)).toContain('sends no mail');
  const studio = await instance([], { DATA_DIR, SMTP_URL: smtp.url });
  const admin = await sampleAdminAt(studio.url);
  const page = await open(admin, '/system-settings/studio');
  await expectLive(page);
  await expect(banner(page)).toContainText('sends no mail or Discord posts');

  const person = await addPerson(admin);
  const fields = { member_ids: [person.id], discord_channel_info: newWebhook() };
  await addBlocker(admin, await addProject(admin, fields));
  await expect(banner(page)).toContainText(/Waiting: \d+ mails? and 1 Discord post/);
  const own = await open(person, '/settings', PHONE);
  await expectLive(own);
  await expect(banner(own)).toContainText('until an admin resumes sending');
  await expect(own.getByText('Mail is paused in this studio')).toBeVisible();
  const visitor = await open(studio, '/forgot-password', PHONE);
  await expect(visitor.getByText('its mail is paused')).toBeVisible();
  expect(smtp.received).toEqual([]);

  smtp.beforeAnswer = () =>
    Promise.reject(smtpError(550, '5.4.5 Daily user sending limit exceeded'));
  await button(page, 'Resume sending').click();
  await expectWellMade(page);
  await button(modal(page), 'Send and resume').dblclick();
  await expect(banner(own)).toBeHidden();
  await expect(banner(page)).toContainText('The mail server is not taking mail');
  const panel = page.getByRole('region', { name: 'Mail' });
  await expect(panel.getByRole('alert')).toContainText('Daily user sending limit');
  await expectWellMade(page);

  smtp.beforeAnswer = async () => {};
  await button(panel, 'Try again now').click();
  await expect(banner(page)).toBeHidden();
  await expect(panel.locator('.chip')).toHaveText(['On']);

  const { headers } = await smtp.mailTo(person.member.email);
  // One click needs HTTPS.
  expect(Object.keys(headers.get('list'))).toEqual(['unsubscribe']);
  await visitor.goto(headers.get('list').unsubscribe.url);
  await expect(button(visitor, 'Unsubscribe')).toBeVisible();
  await expectWellMade(visitor);
  const choices = own.getByRole('region', { name: 'Notifications by mail' });
  await expect(choices.getByRole('checkbox', { checked: true })).toHaveCount(3);
  await button(visitor, 'Unsubscribe').click();
  await expect(visitor.getByRole('heading')).toHaveText('You are unsubscribed');
  await expect(choices.getByRole('checkbox', { checked: true })).toHaveCount(0);
});

test('"See why" shows the outage, with its reason and its count once', async ({
  instance,
  open,
}) => {
  const studio = await instance([], {
    SMTP_URL: smtp.url,
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
  });
  const admin = await signIn(studio.url);
  const refusing = (words) => (address) => {
    if (!address.startsWith('weekline@')) throw smtpError(550, words);
  };
  smtp.onAddress = refusing('5.2.2 user is over daily quota');
  const full = await invite(admin);
  await expect
    .poll(() => dataOf(admin.get('/v1/undelivered-mail')))
    .toMatchObject([{ is_refused: true }]);
  smtp.onAddress = refusing('Sender verify failed');
  for (let made = 0; made < 8; made++) await invite(admin);

  // A window so low that going to the name moves the panel out of view.
  for (const options of [
    { viewport: { width: 1440, height: 600 } },
    { ...PHONE, colorScheme: 'dark' },
  ]) {
    const page = await open(admin, '/workspace', options);
    const panel = page.getByRole('region', { name: 'Mail' });
    const seeWhy = banner(page).getByRole('link', { name: 'See why' });
    await seeWhy.click();
    await expect(panel).toContainText('Waiting: 8 mails');
    await expect(panel.getByText('Sender verify failed')).toHaveCount(1);
    await expect(panel.getByRole('listitem')).toHaveText([
      new RegExp(`${full.email}.*daily quota`),
    ]);
    await expect(panel).toBeInViewport({ ratio: 1 });

    await page.getByLabel('Studio name').fill('Half written');
    await expect(panel).not.toBeInViewport({ ratio: 0.9 });
    await seeWhy.click();
    await expect(panel).toBeInViewport({ ratio: 1 });
    await expect(panel).toBeFocused();
    await expect(page.getByLabel('Studio name')).toHaveValue('Half written');
  }
});
