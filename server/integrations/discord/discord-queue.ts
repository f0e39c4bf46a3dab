import { queryIds, sql } from '../../platform/database/sql';
import { insertMany } from '../../platform/database/writes';
import { isSendingPaused, OUTBOUND_CHANGED } from '../../platform/outbound/sending-pause';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { uniqueIds } from '../../platform/utils/collections';
import { DiscordPostEntity } from './discord.entity';
import type { Post } from './posts';

/** Passes over projects that have no webhook. A stopped one keeps its posts, for when it is mended. */
export async function queuePosts(tx: SystemTransaction, posts: Post[]): Promise<void> {
  if (posts.length === 0) return;
  const projectIds = await queryIds(
    tx.manager,
    sql`SELECT project_id AS id FROM discord_webhooks
        WHERE project_id = ANY(${uniqueIds(posts.map(({ project_id }) => project_id))}) FOR KEY SHARE`,
  );
  if (projectIds.length === 0) return;
  await insertMany(
    tx,
    DiscordPostEntity,
    posts.filter(({ project_id }) => projectIds.includes(project_id)),
  );
  if (await isSendingPaused(tx.manager)) tx.push(OUTBOUND_CHANGED);
}
