import { newWebhook, secretOf, sharedDiscordUrl } from '../support/discord';
import { addPerson, addTask, editProject } from '../support/factories';
import { fetchFeed, withToken } from '../support/integrations';
import { addBlocker } from '../support/work';
import { expect, PHONE, test } from './support/fixtures';
import { button, drawer, expectLive, expectWellMade, modal } from './support/screen';

async function copySecret(page, label) {
  await button(page, label).click();
  // A stray click outside must not take the secret away.
  await page.mouse.click(2, 2);
  await button(page, 'Done').click();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('someone makes, uses and revokes an API token and a calendar feed', async ({
  cast,
  world,
  open,
}) => {
  const person = await addPerson(cast.admin);
  await editProject(cast.lead, world.project, { member_ids: [person.id] });
  const page = await open(person, '/settings', PHONE);
  await expectLive(page);

  await button(page, 'New token').click();
  await modal(page).getByLabel('Name').fill('Build server');
  await page.keyboard.press('Enter');
  const script = withToken(person, { token: await copySecret(page, 'Copy token') });
  const tokens = page.getByRole('region', { name: 'API tokens' });
  await expect(tokens).toContainText(/Build serverExpires .*Last used: Never/);
  await addTask(script, world.goal, { name: 'Ship', member_id: person.id, deadline: '2030-01-07' });
  await expect(tokens).toContainText('Last used: Just now');

  await button(page, 'Create My deadlines').click();
  const first = { url: await copySecret(page, 'Copy address') };
  await fetchFeed(first).expect(200, /DTSTART;VALUE=DATE:20300107\r\n[^]*SUMMARY:\S+ Ship/);
  await expect(page.getByText('Last fetched: Just now')).toBeVisible();
  await expectWellMade(page);
  await button(page, 'Renew My deadlines').click();
  await button(modal(page), 'Renew').click();
  const second = { url: await copySecret(page, 'Copy address') };
  await fetchFeed(first).expect(404);
  await fetchFeed(second).expect(200);

  for (const name of ['My deadlines', 'Build server']) {
    await button(page, `Revoke ${name}`).click();
    await button(modal(page), 'Revoke').click();
    await expect(button(page, `Revoke ${name}`)).toBeHidden();
  }
  await fetchFeed(second).expect(404);
  await script.get('/v1/projects').expect(401);
});

test('a lead connects Discord, and is shown when its webhook is gone', async ({
  cast,
  world,
  open,
}) => {
  const webhook = newWebhook();
  const atStandIn = (method) => fetch(sharedDiscordUrl() + new URL(webhook).pathname, { method });
  const page = await open(cast.lead, `${world.board}?t=information`);
  const panel = page.getByRole('region', { name: 'Discord' });
  await expect(panel.locator('.chip')).toHaveText('Off');

  await button(page, 'Edit project').click();
  await page.getByLabel('Discord webhook').fill('https://example.com/hook');
  await button(drawer(page), 'Save').click();
  await expect(drawer(page).getByRole('alert')).toContainText('must be an address like');
  await page.getByLabel('Discord webhook').fill(webhook);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(secretOf(webhook));
  await button(drawer(page), 'Save').click();
  await expect(panel.locator('.chip')).toHaveText('On');

  await addBlocker(cast.member, world.project, { name: 'No keys' });
  await expect
    .poll(async () => (await atStandIn('GET')).json())
    .toContain('**New blocker** · Project · No keys');

  await atStandIn('DELETE');
  await button(panel, 'Send a test').click();
  await expect(panel.getByRole('alert')).toContainText('The webhook no longer exists');
  await expectWellMade(page);
});
