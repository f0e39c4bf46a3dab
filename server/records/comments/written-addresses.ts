import { parseComment, plainTextOfComment } from '../../contract/comment-markdown';
import {
  endsMention,
  respellAddresses,
  respellNames,
  type WrittenName,
} from '../../contract/mentions';
import { excerptOf } from '../../contract/text';
import { jsonList, type Sql, sql } from '../../platform/database/sql';

/** An address that may follow an `@` in a comment, and whose it was then. */
interface WrittenAddress {
  address: string;
  name: string;
  /** Their present address if they are mentioned, which the comment's readers are told anyway. */
  email: string;
}

export interface Quotable {
  content: string;
  spellings: { addresses: WrittenAddress[]; names: WrittenName[] };
}

/** Enough for an excerpt, even of a comment that starts with long links. */
const QUOTED_LENGTH = 1500;

/**
 * Several members may have had one address. It means the one whom the comment mentions, or else
 * whoever had it when the comment was last written. A Client's comment gets only the first rule:
 * otherwise a Client could learn whose an address is by writing it.
 */
function addressesIn(comment: Sql): Sql {
  const isWritten = (email: Sql): Sql =>
    sql`strpos(lower(${comment}.content), '@' || ${email}) > 0`;
  const isMentioned = sql`a.member_id IN (
    SELECT member_id FROM comment_mentions WHERE comment_id = ${comment}.id AND is_current)`;
  const writtenAt = sql`coalesce(${comment}.edited_at, ${comment}.created_at)`;
  const addressThen = sql`coalesce((SELECT email FROM former_addresses
    WHERE member_id = m.id AND ended_at > ${writtenAt} ORDER BY ended_at LIMIT 1), m.email)`;
  // Where an address ends is unknown, so the text is split once and joined by the part before the domain.
  const candidates = sql`(
    SELECT * FROM (SELECT id AS member_id, email, 'infinity'::timestamptz AS ended_at FROM members
      UNION ALL SELECT member_id, email, ended_at FROM former_addresses) known
    WHERE ${comment}.content LIKE '%@%@%' AND split_part(folded(email), '@', 1) IN (
      SELECT unnest(string_to_array(folded(${comment}.content), '@'))) OFFSET 0)`;
  return jsonList(
    sql`written`,
    sql`(
      SELECT DISTINCT ON (a.email) a.email AS address, m.name,
        CASE WHEN ${isMentioned} THEN m.email ELSE a.email END AS email
      FROM ${candidates} a JOIN members m ON m.id = a.member_id
      WHERE ${isMentioned} OR (SELECT type FROM members WHERE id = ${comment}.created_by) <> 'Client'
      ORDER BY a.email,
        (${isMentioned} AND (a.email = ${addressThen} OR NOT ${isWritten(addressThen)})) DESC,
        CASE WHEN a.ended_at > ${writtenAt} THEN a.ended_at END, a.ended_at DESC) written`,
    sql`written.address`,
  );
}

const namesIn = (comment: Sql): Sql =>
  jsonList(
    sql`json_build_object('id', m.id, 'name', cm.name, 'email', NULL, 'presentName', m.name)`,
    sql`comment_mentions cm JOIN members m ON m.id = cm.member_id
      WHERE cm.comment_id = ${comment}.id AND cm.is_current`,
    sql`m.id`,
  );

/** A `Quotable`'s `spellings`. */
export const spellingsIn = (comment: Sql): Sql =>
  sql`json_build_object('addresses', ${addressesIn(comment)}, 'names', ${namesIn(comment)})`;

/** Fit for anyone who may read the comment. */
export function withNames({ content, spellings: { addresses, names } }: Quotable): string {
  const byAddress = new Map(addresses.map(({ address, name }) => [address, name]));
  return respellAddresses(respellNames(content, names), byAddress);
}

/** Keeps a mention working after a change of address, even if someone else has the old one now. */
export function withPresentAddresses({
  content,
  spellings: { addresses, names },
}: Quotable): string {
  const changed = addresses.filter(({ address, email }) => email !== address);
  const byAddress = new Map(changed.map(({ address, email }) => [address, email]));
  return respellAddresses(respellNames(content, names), byAddress, endsMention);
}

export const quoteOf = (comment: Quotable): string =>
  excerptOf(plainTextOfComment(parseComment(withNames(comment).slice(0, QUOTED_LENGTH))));
