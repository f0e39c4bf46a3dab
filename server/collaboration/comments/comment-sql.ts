import { isClient, type Viewer } from '../../contract/people';
import { allOf, jsonList, type Sql, sql } from '../../platform/database/sql';

// Pieces for statements that name the comments table `c`.

/** Whether the viewer may read the comment, given that they may see its record. */
export const commentOpenTo = (viewer: Viewer): Sql =>
  allOf(sql`c.deleted_at IS NULL`, isClient(viewer) && sql`NOT c.is_internal`);

export const mentionsOf = (commentId: Sql): Sql =>
  jsonList(
    sql`json_build_object('id', m.id, 'name', m.name, 'avatar', m.avatar, 'email', m.email)`,
    sql`comment_mentions cm JOIN members m ON m.id = cm.member_id WHERE cm.comment_id = ${commentId} AND cm.is_current`,
    sql`m.id`,
  );
