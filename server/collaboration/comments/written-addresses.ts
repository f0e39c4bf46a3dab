import { parseComment, plainTextOfComment } from '../../contract/comment-markdown';
import { respellAddresses } from '../../contract/mentions';
import { excerptOf } from '../../contract/text';
import { jsonList, type Sql, sql } from '../../platform/database/sql';

/** An address that follows an `@` in a comment, and whose it was then. */
interface WrittenAddress {
  address: string;
  name: string;
  /** Their present address if they are mentioned, which the comment's readers are told anyway. */
  email: string;
}

export interface Quotable {
  content: string;
  addresses: WrittenAddress[];
}

/** Enough for an excerpt, even of a comment that starts with long links. */
const QUOTED_LENGTH = 1500;

/**
 * Of those who have had an address, it means the one who is mentioned by it, or else whoever had it when
 * the comment was last written. In a Client's comment only the first, or they could learn whose an
 * address is by writing it.
 */
export function addressesIn(comment: Sql): Sql {
  const isWritten = (email: Sql): Sql =>
    sql`strpos(lower(${comment}.content), '@' || ${email}) > 0`;
  const isMentioned = sql`a.member_id IN (
    SELECT member_id FROM comment_mentions WHERE comment_id = ${comment}.id AND is_current)`;
  const writtenAt = sql`coalesce(${comment}.edited_at, ${comment}.created_at)`;
  return jsonList(
    sql`written`,
    sql`(
      SELECT DISTINCT ON (a.email) a.email AS address, m.name,
        CASE WHEN ${isMentioned} THEN m.email ELSE a.email END AS email
      FROM (SELECT id AS member_id, email, 'infinity'::timestamptz AS ended_at FROM members
        UNION ALL SELECT member_id, email, ended_at FROM former_addresses) a
      JOIN members m ON m.id = a.member_id
      WHERE strpos(${comment}.content, '@') > 0 AND (${isMentioned} OR (${isWritten(sql`a.email`)}
        AND (SELECT type FROM members WHERE id = ${comment}.created_by) <> 'Client'))
      ORDER BY a.email, (${isMentioned} AND (a.email = m.email OR NOT ${isWritten(sql`m.email`)})) DESC,
        CASE WHEN a.ended_at > ${writtenAt} THEN a.ended_at END, a.ended_at DESC) written`,
    sql`written.address`,
  );
}

const respelled = ({ content, addresses }: Quotable, field: 'name' | 'email'): string =>
  respellAddresses(
    content,
    new Map(
      addresses
        .filter((each) => each[field] !== each.address)
        .map((each) => [each.address, each[field]]),
    ),
  );

/** Fit for anyone who may read the comment. */
export const withNames = (comment: Quotable): string => respelled(comment, 'name');

/** So a mention stays one, and an edit of it names nobody who has taken the old address since. */
export const withPresentAddresses = (comment: Quotable): string => respelled(comment, 'email');

export const quoteOf = (comment: Quotable): string =>
  excerptOf(plainTextOfComment(parseComment(withNames(comment).slice(0, QUOTED_LENGTH))));
