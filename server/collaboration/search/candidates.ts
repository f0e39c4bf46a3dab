import { codeIn } from '../../contract/search';
import { allOf, type Sql, sql } from '../../platform/database/sql';

/**
 * A word that is common fills a page from this many of the latest entries, and one that does not has
 * few entries in the index. So neither kind costs much more in a larger studio.
 */
const LATEST_ENTRIES = 2000;

/** Some candidates prove hidden, so each tier offers this many more than are wanted. */
const SPARE_CANDIDATES = 500;

/** The index is of trigrams, and can find anything shorter only at the start of a word. */
const SHORTEST_INNER_WORD = 3;

export interface Sought {
  typed: string;
  /** As `search_words` spells them. */
  words: string;
  /** The highest `turn` of any entry. */
  lastTurn: number;
  /** Narrows the entries `e`. It only saves work: each candidate is still checked for visibility. */
  scope: Sql;
  /** Whether an address may find its member. */
  knowsAddresses: boolean;
  wanted: number;
}

function hasAll(column: Sql, words: string): Sql {
  const patterns = [...new Set(words.trim().split(' '))].map((word) =>
    word.length < SHORTEST_INNER_WORD && /^\w+$/.test(word) ? `% ${word}%` : `%${word}%`,
  );
  return allOf(...patterns.map((pattern) => sql`${column} LIKE ${pattern}`));
}

function withCode(typed: string): Sql {
  const code = codeIn(typed);
  if (!code) return sql`FALSE`;
  const isIt = sql`number = ${code.number} AND project_id = (SELECT id FROM projects WHERE prefix = ${code.prefix})`;
  return sql`e.id = (SELECT id FROM tasks WHERE ${isIt} UNION ALL SELECT id FROM bugs WHERE ${isIt})`;
}

/**
 * For a FROM clause: the entries that match as `e`, best first. That is by tier, and within one the
 * latest first. PostgreSQL runs a tier only when those before it have left the page unfilled.
 */
export function candidatesFor(sought: Sought): Sql {
  const { typed, words, lastTurn, scope, knowsAddresses, wanted } = sought;
  const horizon = lastTurn - LATEST_ENTRIES;
  const isCoded = withCode(typed);
  const isNamed = sql`e.kind IN ('project', 'member')`;
  const isWholeTitle = sql`left(e.title, 200) = left(${words}, 200)`;
  const isInTitle = hasAll(sql`e.title`, words);
  const isInBody = allOf(
    hasAll(sql`e.words`, words),
    sql`NOT (${isInTitle})`,
    !knowsAddresses && sql`e.kind <> 'member'`,
  );

  const tier = (from: Sql, where: Sql, orderBy = sql`e.turn`): Sql =>
    sql`FROM ${from} e WHERE ${allOf(scope, where)} ORDER BY ${orderBy} DESC LIMIT ${wanted + SPARE_CANDIDATES}`;
  const all = sql`search_entries`;
  const latestThenOlder = (where: Sql): Sql[] => [
    tier(
      sql`(SELECT * FROM ${all} WHERE turn > ${horizon} ORDER BY turn DESC LIMIT ${2 * LATEST_ENTRIES})`,
      where,
    ),
    // The sums keep the planner from walking all entries in order, in the hope of early matches.
    tier(all, allOf(where, sql`e.turn + 0 <= ${horizon}`), sql`e.turn + 0`),
  ];

  const tiers = [
    tier(all, isCoded),
    tier(sql`(SELECT * FROM ${all} e WHERE ${isNamed} ORDER BY turn DESC OFFSET 0)`, isInTitle),
    tier(all, allOf(sql`NOT ${isNamed}`, isWholeTitle)),
    ...latestThenOlder(allOf(isInTitle, sql`NOT (${isNamed} OR ${isWholeTitle})`)),
    ...latestThenOlder(isInBody),
  ].map(
    (matches, rank) => sql`(SELECT e.id, e.kind, e.turn, ${rank}::integer AS rank,
      ${rank === 0 ? sql`TRUE` : isInTitle} AS is_in_title ${matches})`,
  );
  const joined = tiers.reduce((union, each) => sql`${union} UNION ALL ${each}`);
  return sql`(SELECT * FROM (${joined}) e WHERE rank = 0 OR (${isCoded}) IS NOT TRUE OFFSET 0) e`;
}
