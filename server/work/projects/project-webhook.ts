import type { EntityManager } from 'typeorm';
import { DISCORD_MESSAGES, webhookAddressOf } from '../../contract/discord';
import { query, sql } from '../../platform/database/sql';
import { defineField } from '../../platform/http/fields/define-field';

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
    { nullable: true, description: "A Discord webhook's address." },
  );

export const WEBHOOK_COLUMNS = sql`
  (SELECT url FROM discord_webhooks WHERE project_id = p.id) AS discord_channel_info,
  (SELECT json_build_object('reason', last_error, 'is_stopped', is_stopped) FROM discord_webhooks
   WHERE project_id = p.id AND last_error IS NOT NULL) AS discord_failure`;

/** Waiting posts go to a new address, and end with a removed one. Undefined changes nothing. */
export async function storeWebhook(
  manager: EntityManager,
  projectId: string,
  url: string | null | undefined,
): Promise<void> {
  if (url === undefined) return;
  const statement = url
    ? sql`INSERT INTO discord_webhooks (project_id, url) VALUES (${projectId}, ${url})
          ON CONFLICT (project_id) DO UPDATE SET url = excluded.url,
            due_at = now(), failures = 0, last_error = NULL, is_stopped = false`
    : sql`DELETE FROM discord_webhooks WHERE project_id = ${projectId}`;
  await query(manager, statement);
}
