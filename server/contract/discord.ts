import { defineMessages } from './messages';
import { parseUrl } from './urls';

export const DISCORD_ORIGIN = 'https://discord.com';

const MESSAGES = defineMessages('discord', {
  badAddress: 'Discord webhook must be an address like {origin}/api/webhooks/ID/TOKEN',
  notLead: "Only a project's leads can test its webhook",
  noWebhook: 'This project has no Discord webhook',
});

export const DISCORD_MESSAGES = {
  ...MESSAGES,
  badAddress: MESSAGES.badAddress({ origin: DISCORD_ORIGIN }),
};

const HOSTS = ['discord.com', 'discordapp.com'].flatMap((domain) =>
  ['', 'ptb.', 'canary.'].map((edition) => edition + domain),
);
const WEBHOOK_PATH = /^\/api(?:\/v\d{1,2})?\/webhooks\/(\d{1,20}\/[\w-]{1,200})\/?$/;

/** The one spelling of a Discord webhook's address, or nothing if the text is not one. */
export function webhookAddressOf(typed: string): string | undefined {
  const url = parseUrl(typed);
  if (!url) return undefined;
  const { protocol, username, password, host, pathname, searchParams } = url;
  const idAndToken = WEBHOOK_PATH.exec(pathname)?.[1];
  const thread = searchParams.get('thread_id');

  const isDiscord = protocol === 'https:' && HOSTS.includes(host) && !username && !password;
  if (!isDiscord || !idAndToken || !/^\d{1,20}$/.test(thread ?? '0')) return undefined;
  return `${DISCORD_ORIGIN}/api/webhooks/${idAndToken}${thread ? `?thread_id=${thread}` : ''}`;
}
