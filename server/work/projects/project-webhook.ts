import { DISCORD_MESSAGES, webhookAddressOf } from '../../contract/discord';
import { sql } from '../../platform/database/sql';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import { defineField } from '../../platform/http/fields/define-field';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { DiscordWebhookEntity } from './project.entity';

const isWebhookAddress = (value: unknown): boolean =>
  typeof value === 'string' && webhookAddressOf(value) !== undefined;

/** Its refusal never repeats what was sent. */
export const WebhookField = (): PropertyDecorator =>
  defineField(
    {
      schema: { type: String, format: 'uri' },
      parse: (sent) => (typeof sent === 'string' ? (webhookAddressOf(sent) ?? sent.trim()) : sent),
      problem: (value) => (isWebhookAddress(value) ? undefined : DISCORD_MESSAGES.badAddress),
    },
    // eslint-disable-next-line weekline/no-bare-text -- the API's document is in English
    { nullable: true, description: "A Discord webhook's address." },
  );

export const WEBHOOK_COLUMNS = sql`
  (SELECT url FROM discord_webhooks WHERE project_id = p.id) AS discord_channel_info,
  (SELECT json_build_object('reason', last_error, 'is_stopped', is_stopped) FROM discord_webhooks
   WHERE project_id = p.id AND last_error IS NOT NULL) AS discord_failure`;

/** Waiting posts go to the new address. Null deletes them with the webhook. Undefined changes nothing. */
export async function storeWebhook(
  tx: Transaction,
  project_id: string,
  url: string | null | undefined,
): Promise<void> {
  if (url === null) await deleteFrom(tx, DiscordWebhookEntity, { project_id });
  if (!url) return;
  const reset = { url, due_at: sql`now()`, failures: 0, last_error: null, is_stopped: false };
  await insertOne(
    tx,
    DiscordWebhookEntity,
    { project_id, url },
    { onConflict: { on: ['project_id'], update: reset } },
  );
}
