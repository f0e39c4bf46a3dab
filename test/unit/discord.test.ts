import { webhookAddressOf } from '../../server/contract/discord';

const PATH = '/api/webhooks/123456789012345678/a-B_c';

it.each([
  [`https://discord.com${PATH}`, ''],
  [` HTTPS://Canary.DiscordApp.com:443${PATH}/?wait=false#top\n`, ''],
  [`https://ptb.discord.com${PATH.replace('api', 'api/v10')}?thread_id=42`, '?thread_id=42'],
])('takes %j as a webhook', (typed, query) => {
  expect(webhookAddressOf(typed)).toBe(`https://discord.com${PATH}${query}`);
});

it.each([
  '#general',
  `http://discord.com${PATH}`,
  `https://discord.com:8443${PATH}`,
  `https://discord.com.example.com${PATH}`,
  `https://discord.com@example.com${PATH}`,
  `https://user@discord.com${PATH}`,
  `https://notdiscord.com${PATH}`,
  `https://example.com/discord.com${PATH}`,
  `https://discord.com${PATH}/slack`,
  `https://discord.com${PATH}/../../../users`,
  `https://discord.com${PATH}?thread_id=x`,
  'https://discord.com/channels/1/2',
])('does not take %s', (typed) => {
  expect(webhookAddressOf(typed)).toBeUndefined();
});
