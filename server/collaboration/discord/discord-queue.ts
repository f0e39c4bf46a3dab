import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { inSeconds, query, queryIds, sql } from '../../platform/database/sql';
import { OUTBOUND_CHANGED, SENDING_IS_PAUSED } from '../../platform/outbound/sending-pause';
import { LEASE_SECONDS } from '../../platform/outbox/deliveries';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';
import type { WaitingPost } from './message';
import type { Post } from './posts';
import { IS_FREE } from './webhook-turns';

/** More than one message can hold. */
const POSTS_READ = 30;

/** A row for each post, held by PostgreSQL until Discord has taken it. */
@Injectable()
export class DiscordQueue {
  constructor(private readonly dataSource: DataSource) {}

  /** Passes over projects that have no webhook. A stopped one keeps its posts, for when it is mended. */
  async add(work: SystemWork, posts: Post[]): Promise<void> {
    if (posts.length === 0) return;
    const [added] = await query<{ is_paused: boolean }>(
      work.manager,
      sql`INSERT INTO discord_posts (project_id, headline, title, path)
          SELECT project_id, headline, title, path
          FROM jsonb_populate_recordset(NULL::discord_posts, ${JSON.stringify(posts)})
            WITH ORDINALITY AS post
          JOIN discord_webhooks w USING (project_id)
          ORDER BY post.ordinality FOR KEY SHARE OF w
          RETURNING ${SENDING_IS_PAUSED} AS is_paused`,
    );
    if (added?.is_paused) work.push(OUTBOUND_CHANGED);
  }

  /** The projects that have posts waiting, and may send them now. */
  claimDue(): Promise<string[]> {
    return queryIds(
      this.dataSource.manager,
      sql`UPDATE discord_webhooks SET due_at = ${inSeconds(LEASE_SECONDS)}
          WHERE project_id = ANY(ARRAY(
            SELECT project_id FROM discord_webhooks w
            WHERE due_at <= now() AND ${IS_FREE} AND project_id IN (SELECT project_id FROM discord_posts)
            FOR NO KEY UPDATE SKIP LOCKED
          )) RETURNING project_id AS id`.prepared(),
    );
  }

  waiting({ manager }: SystemWork, projectId: string): Promise<WaitingPost[]> {
    return query<WaitingPost>(
      manager,
      sql`SELECT id, project_id, headline, title, path, omits_names FROM discord_posts
          WHERE project_id = ${projectId} ORDER BY id LIMIT ${POSTS_READ}`,
    );
  }

  async setOmitsNames({ manager }: SystemWork, ids: number[], omits: boolean): Promise<void> {
    await query(
      manager,
      sql`UPDATE discord_posts SET omits_names = ${omits} WHERE id = ANY(${ids})`,
    );
  }

  async remove({ manager }: SystemWork, ids: number[]): Promise<void> {
    await query(manager, sql`DELETE FROM discord_posts WHERE id = ANY(${ids})`);
  }
}
