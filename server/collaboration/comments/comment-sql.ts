import { type Mentionable, withMentionsAsNames } from '../../contract/comments';
import { isClient, type Viewer } from '../../contract/people';
import { excerptOf } from '../../contract/text';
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

/**
 * Those whom a comment mentions, and any other member whose address it has after an `@`. Not so in a
 * Client's comment, who could otherwise learn whose an address is by writing it.
 */
export const peopleNamedIn = (comment: Sql): Sql =>
  jsonList(
    sql`json_build_object('id', m.id, 'name', m.name, 'email', m.email)`,
    sql`members m WHERE strpos(${comment}.content, '@') > 0 AND (
      m.id IN (SELECT member_id FROM comment_mentions WHERE comment_id = ${comment}.id AND is_current)
      OR (strpos(lower(${comment}.content), '@' || m.email) > 0
        AND (SELECT type FROM members WHERE id = ${comment}.created_by) <> 'Client'))`,
    sql`m.id`,
  );

export interface Quotable {
  content: string;
  named: Mentionable[];
}

/** Fit for anyone who may read the comment. */
export const quoteOf = ({ content, named }: Quotable): string =>
  excerptOf(withMentionsAsNames(content, named));
