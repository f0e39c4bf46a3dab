import { ForwardMigration } from './forward-migration';

// Listed, because `[:punct:]` depends on the database's locale. `server/contract/word-matching.ts` has the same.
const SPACES = String.raw`\t-\r ,;\u00a0\u2000-\u200b\u2028\u2029\u202f\u205f\u3000-\u3002\uff0c\uff1b`;
const PUNCTUATION = String.raw`!-+\--/:<-@\[-\u0060{-~\u00a1\u00ab\u00b4\u00b7\u00bb\u00bf\u02bc\u2010-\u2027\u2030-\u205e\u3008-\u3011\u3014-\u301f\u30fb\uff01-\uff0b\uff0d-\uff0f\uff1a\uff1c-\uff20`;
const WORD = `[^${SPACES}${PUNCTUATION}]+`;
const SIGNED_NAME = String.raw`\m[a-z]+(?:\+\+|[+#](?![a-z0-9]))`;
/** The "db" of 本番DBの移行. */
const AFTER_OTHER_SCRIPT = String.raw`[^\u0001-\u007f${SPACES}${PUNCTUATION}]([a-z0-9]+)`;

const LOCAL_PART = String.raw`(?:[^${SPACES}@:()<>\[\]"]+|"[^"]*")`;
const LABEL = `(?:[^${SPACES}${PUNCTUATION}]|-)+`;
/** A sentence in Thai, Chinese, Japanese or Korean may follow a domain without a space. */
const UNSPACED = String.raw`\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af`;
const LAST_LABEL = `(?:xn--${LABEL}|[^0-9${UNSPACED}${SPACES}${PUNCTUATION}]{2,}|[${UNSPACED}]+)`;
/** Mentions that touch are taken as one, or the start of the second could pass for the first's domain. */
const MENTIONED_ADDRESS = String.raw`(?:@${LOCAL_PART})+@(?:${LABEL}\.)+${LAST_LABEL}`;

interface Searchable {
  kind: string;
  table: string;
  title: string;
  body: string;
  projectId?: string;
  isLive?: string;
}

const SEARCHABLE: Searchable[] = [
  {
    kind: 'member',
    table: 'members',
    title: 'r.name',
    body: 'r.email',
    projectId: 'NULL',
    isLive: "r.status = 'Active'",
  },
  {
    kind: 'project',
    table: 'projects',
    title: "r.name || ' ' || r.prefix",
    body: 'r.description',
    projectId: 'r.id',
  },
  {
    kind: 'comment',
    table: 'comments',
    title: "''",
    // Without mentions, whose addresses a Client could otherwise spell out by searching.
    body: `regexp_replace(r.content, '${MENTIONED_ADDRESS}', ' ', 'gi')`,
  },
  {
    kind: 'document',
    table: 'documents',
    title: 'r.title',
    body: "concat(text_of_blocks(r.content), ' ', web_addresses(ARRAY[r.url]))",
  },
  {
    kind: 'bug',
    table: 'bugs',
    title: 'r.title',
    body: `concat_ws(' ', text_of_blocks(r.description), r.expected_result,
      web_addresses(r.record_link || r.image_links || r.video_links))`,
  },
  ...Object.entries({ blocker: 'blockers', goal: 'week_goals', task: 'tasks' }).map(
    ([kind, table]) => ({ kind, table, title: 'r.name', body: 'text_of_blocks(r.description)' }),
  ),
];

/** Existing entries keep their turn, so that hits stay in their order. */
function reindexingOf(searchable: Searchable): string {
  const { kind, table, title, body } = searchable;
  const { projectId = 'r.project_id', isLive = 'r.deleted_at IS NULL' } = searchable;
  const words = `search_words(concat(${title}, ' ', ${body}))`;
  return `
    CREATE OR REPLACE FUNCTION index_${table}() RETURNS trigger LANGUAGE plpgsql AS $$
      DECLARE
        r ALIAS FOR NEW;
        all_words text;
      BEGIN
        IF TG_OP = 'DELETE' OR NOT (${isLive}) THEN
          DELETE FROM search_entries WHERE id = OLD.id AND kind = '${kind}';
        ELSE
          all_words := ${words};
          INSERT INTO search_entries (id, kind, project_id, title, words, grams)
          VALUES (r.id, '${kind}', ${projectId}::uuid, search_words(${title}), all_words, search_grams(all_words))
          ON CONFLICT (id) DO UPDATE SET (kind, title, words, grams, turn) =
            (excluded.kind, excluded.title, excluded.words, excluded.grams, excluded.turn);
        END IF;
        RETURN NULL;
      END
    $$;
    WITH fresh AS MATERIALIZED (
      SELECT r.id, search_words(${title}) AS title, ${words} AS words FROM ${table} r WHERE ${isLive})
    UPDATE search_entries e SET (title, words, grams) = (f.title, f.words, search_grams(f.words))
    FROM fresh f WHERE e.id = f.id AND e.kind = '${kind}'
      AND (e.words <> f.words OR octet_length(f.words) > length(f.words));`;
}

function triggerOn(table: string, columns: string[]): string {
  const valuesOf = (row: string): string => columns.map((name) => `${row}.${name}`).join(', ');
  return `
    CREATE OR REPLACE TRIGGER index_changed AFTER UPDATE ON ${table} FOR EACH ROW
      WHEN ((${valuesOf('OLD')}) IS DISTINCT FROM (${valuesOf('NEW')}))
      EXECUTE FUNCTION index_${table}();`;
}

export class KeywordsAndFormerAddresses1798156800029 extends ForwardMigration {
  protected readonly statements = String.raw`
    -- "e-mail" gives "e mail".
    CREATE FUNCTION spaced_words(text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
      SELECT btrim(regexp_replace($1, '[${SPACES}${PUNCTUATION}]+', ' ', 'g'))
    $$;

    -- "e-mail" gives "email". A comma keeps digits apart, since 1.5 is neither 15 nor "21 500".
    CREATE FUNCTION joined_words(text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
      SELECT regexp_replace(
        regexp_replace($1, '([0-9])[${PUNCTUATION}]+(?=[0-9])', '\1,', 'g'), '[${PUNCTUATION}]+', '', 'g')
    $$;

    -- The folded words, with a space on either side of each. Other spellings follow, each after a bar:
    -- "E-mail in C#" gives " e mail in c | email | c# ".
    CREATE OR REPLACE FUNCTION search_words(text) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
      DECLARE
        plain text COLLATE "C" := folded($1);
        words text := ' ' || spaced_words(plain) || ' ';
      BEGIN
        IF plain ~ '[^${SPACES}${PUNCTUATION}][${PUNCTUATION}]+[^${SPACES}${PUNCTUATION}]' THEN
          words := words || '| ' || joined_words(array_to_string(ARRAY(
            SELECT (regexp_matches(plain, '${WORD}(?:[${PUNCTUATION}]+${WORD})+', 'g'))[1]), ' ')) || ' ';
        END IF;
        IF plain ~ '[a-z][+#]|\.[a-z]|${AFTER_OTHER_SCRIPT}' THEN
          words := words || array_to_string(ARRAY(
            SELECT '| ' || (regexp_matches(plain, name, 'g'))[1] || ' '
            FROM unnest(ARRAY['${SIGNED_NAME}', '\.[a-z]+', '${AFTER_OTHER_SCRIPT}']) AS name), '');
        END IF;
        RETURN words;
      END
    $$;

    -- What was typed, as keywords. A text matches if its search_words hold either spelling of every keyword.
    CREATE FUNCTION search_keywords(text) RETURNS TABLE (joined text, spaced text) LANGUAGE sql STABLE AS $$
      WITH typed AS (
        SELECT regexp_split_to_table(folded($1) COLLATE "C", '[${SPACES}]+') AS word
      ), names AS (
        SELECT ' ' || (regexp_matches(word, name, 'g'))[1] AS name
        FROM typed, unnest(ARRAY['${SIGNED_NAME}', '^\.[a-z]+']) AS name
      )
      SELECT joined_words(word), ' ' || spaced_words(word) || CASE WHEN joined_words(word) ~ ',[0-9]+$' THEN ' ' ELSE '' END
      FROM typed WHERE spaced_words(word) <> ''
      UNION SELECT name, name FROM names
    $$;

    -- The characters outside ASCII, singly and in pairs. Trigrams cannot find a word of two, such as
    -- most Chinese ones, and a database in the C locale makes trigrams of ASCII alone.
    CREATE FUNCTION search_grams(text) RETURNS text[] LANGUAGE plpgsql IMMUTABLE STRICT AS $$
      BEGIN
        IF octet_length($1) = length($1) THEN RETURN NULL; END IF;
        RETURN (
          SELECT array_agg(gram) FROM (
            SELECT DISTINCT unnest(ARRAY[letter, CASE WHEN ascii(next) > 127 THEN letter || next END]) COLLATE "C" AS gram
            FROM unnest(string_to_array($1, NULL), string_to_array(substr($1, 2), NULL)) AS pair (letter, next)
            WHERE ascii(letter) > 127) AS grams
          WHERE gram IS NOT NULL);
      END
    $$;

    -- Not the paths of uploaded files.
    CREATE FUNCTION web_addresses(text[]) RETURNS text LANGUAGE sql IMMUTABLE AS $$
      SELECT string_agg(address, ' ') FROM unnest($1) AS address WHERE address NOT LIKE '/%'
    $$;

    -- What a reader sees of Editor.js blocks, and where their links lead. A raised or lowered part is
    -- set off by punctuation, so that 10<sup>6</sup> is not 106, while H<sub>2</sub>O is also h2o.
    CREATE OR REPLACE FUNCTION text_of_blocks(text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT AS $$
      DECLARE
        blocks jsonb := $1;
        html text := concat_ws(' ',
          (SELECT string_agg(piece #>> '{}', ' ')
           FROM unnest('{strict $.**.text, strict $.**.caption, strict $.**.content, $.blocks.data.content[*][*]}'::jsonpath[]) AS path,
             jsonb_path_query(blocks, path, silent => true) AS piece
           WHERE jsonb_typeof(piece) = 'string'));
      BEGIN
        html := concat_ws(' ',
          regexp_replace(regexp_replace(replace(html, '<br>', ' '), '</?su[bp]>', '^', 'g'), '<[^>]*>', '', 'g'),
          (SELECT string_agg(href[1], ' ') FROM regexp_matches(html, '<a href="([^"]*)"', 'g') AS href));
        RETURN concat_ws(' ',
          replace(regexp_replace(html, '&(?:nbsp|lt|gt|quot);', ' ', 'g'), '&amp;', '&'),
          (SELECT string_agg(code #>> '{}', ' ') FROM jsonb_path_query(blocks, '$.blocks.data.code') AS code));
      END
    $$;

    -- Null where the words are all ASCII.
    ALTER TABLE search_entries ADD COLUMN grams text[] COLLATE "C";
    DROP INDEX search_entries_left_turn_idx, search_entries_title_words_idx;
    ${SEARCHABLE.map(reindexingOf).join('')}
    ${triggerOn('documents', ['title', 'content', 'url', 'deleted_at'])}
    ${triggerOn('bugs', ['title', 'description', 'expected_result', 'record_link', 'image_links', 'video_links', 'deleted_at'])}
    CREATE INDEX ON search_entries (left(split_part(title, '|', 1), 200), turn);
    -- Every search reads the whole pending lists, so they are kept short.
    CREATE INDEX ON search_entries USING gin (title gin_trgm_ops, words gin_trgm_ops)
      WITH (gin_pending_list_limit = 256);
    CREATE INDEX ON search_entries USING gin (grams) WITH (gin_pending_list_limit = 256)
      WHERE grams IS NOT NULL;
    ANALYZE search_entries;

    -- A comment's text stays as typed, so this says whom an address in it meant.
    CREATE TABLE former_addresses (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      member_id uuid NOT NULL REFERENCES members,
      email text NOT NULL,
      ended_at timestamptz NOT NULL
    );
    -- The latest changes may not have reached the log.
    INSERT INTO former_addresses (member_id, email, ended_at)
      SELECT entity_id, old_data ->> 'email', created_at FROM activity_logs
      WHERE entity_type = 'member' AND old_data ->> 'email' <> data ->> 'email'
      UNION
      SELECT (payload #>> '{subject,id}')::uuid, payload #>> '{before,email}', occurred_at FROM events
      WHERE type LIKE 'member.%' AND payload #>> '{before,email}' <> payload #>> '{after,email}';

    -- The member's name when the comment was last written, for a mention by name.
    ALTER TABLE comment_mentions ADD COLUMN name text;
    WITH former_names (member_id, name, ended_at) AS MATERIALIZED (
      SELECT entity_id, old_data ->> 'name', created_at FROM activity_logs
      WHERE entity_type = 'member' AND old_data ->> 'name' <> data ->> 'name'
      UNION
      SELECT (payload #>> '{subject,id}')::uuid, payload #>> '{before,name}', occurred_at FROM events
      WHERE type LIKE 'member.%' AND payload #>> '{before,name}' <> payload #>> '{after,name}')
    UPDATE comment_mentions cm SET name = coalesce((
      SELECT f.name FROM former_names f
      WHERE f.member_id = m.id AND f.ended_at > coalesce(c.edited_at, c.created_at)
      ORDER BY f.ended_at LIMIT 1), m.name)
    FROM comments c, members m WHERE c.id = cm.comment_id AND m.id = cm.member_id;
    ALTER TABLE comment_mentions ALTER COLUMN name SET NOT NULL;
  `;
}
