import { ForwardMigration } from './forward-migration';

interface Searchable {
  kind: string;
  table: string;
  /** The columns that its entry depends on. */
  columns: string[];
  title: string;
  body: string;
  projectId?: string;
  isLive?: string;
}

const SEARCHABLE: Searchable[] = [
  {
    kind: 'member',
    table: 'members',
    columns: ['name', 'email', 'status'],
    title: 'r.name',
    body: 'r.email',
    projectId: 'NULL',
    isLive: "r.status = 'Active'",
  },
  {
    kind: 'project',
    table: 'projects',
    columns: ['name', 'prefix', 'description', 'deleted_at'],
    title: "r.name || ' ' || r.prefix",
    body: 'r.description',
    projectId: 'r.id',
  },
  {
    kind: 'comment',
    table: 'comments',
    columns: ['content', 'deleted_at'],
    title: "''",
    // Without mentions, whose addresses a Client could otherwise spell out by searching.
    body: String.raw`regexp_replace(r.content, '@\S+@\S+', ' ', 'g')`,
  },
  {
    kind: 'document',
    table: 'documents',
    columns: ['title', 'content', 'deleted_at'],
    title: 'r.title',
    body: 'text_of_blocks(r.content)',
  },
  {
    kind: 'bug',
    table: 'bugs',
    columns: ['title', 'description', 'expected_result', 'deleted_at'],
    title: 'r.title',
    body: "concat(text_of_blocks(r.description), ' ', r.expected_result)",
  },
  ...Object.entries({ blocker: 'blockers', goal: 'week_goals', task: 'tasks' }).map(
    ([kind, table]) => ({
      kind,
      table,
      columns: ['name', 'description', 'deleted_at'],
      title: 'r.name',
      body: 'text_of_blocks(r.description)',
    }),
  ),
];

/** In triggers, so that no write can forget the index, and none that leaves the words alone pays for it. */
function indexingOf(searchable: Searchable): string {
  const { kind, table, columns, title, body } = searchable;
  const { projectId = 'r.project_id', isLive = 'r.deleted_at IS NULL' } = searchable;
  const entry = `r.id, '${kind}', ${projectId}::uuid, search_words(${title}),
    search_words(concat(${title}, ' ', ${body}))`;
  const valuesOf = (row: string): string => columns.map((name) => `${row}.${name}`).join(', ');
  return `
    CREATE FUNCTION index_${table}() RETURNS trigger LANGUAGE plpgsql AS $$
      DECLARE
        r ALIAS FOR NEW;
      BEGIN
        IF TG_OP = 'DELETE' OR NOT (${isLive}) THEN
          DELETE FROM search_entries WHERE id = OLD.id AND kind = '${kind}';
        ELSE
          INSERT INTO search_entries VALUES (${entry}) ON CONFLICT (id) DO UPDATE SET
            (kind, title, words, turn) = (excluded.kind, excluded.title, excluded.words, excluded.turn);
        END IF;
        RETURN NULL;
      END
    $$;
    CREATE TRIGGER index_new AFTER INSERT OR DELETE ON ${table}
      FOR EACH ROW EXECUTE FUNCTION index_${table}();
    CREATE TRIGGER index_changed AFTER UPDATE ON ${table} FOR EACH ROW
      WHEN ((${valuesOf('OLD')}) IS DISTINCT FROM (${valuesOf('NEW')}))
      EXECUTE FUNCTION index_${table}();
    INSERT INTO search_entries SELECT ${entry} FROM ${table} r WHERE ${isLive} ORDER BY r.updated_at;`;
}

export class SearchAndTrash1798156800018 extends ForwardMigration {
  protected readonly statements = String.raw`
    CREATE EXTENSION IF NOT EXISTS pg_trgm;

    -- Without case or accents. A database in the C locale knows the case of ASCII alone, so ICU is used if it is there.
    DO $do$ BEGIN
      EXECUTE format(
        'CREATE FUNCTION folded(text) RETURNS text LANGUAGE sql STABLE STRICT AS %L',
        format('SELECT lower(unaccent($1) COLLATE %I) COLLATE "default"',
          coalesce((SELECT min(collname::text) FROM pg_collation WHERE collname = 'und-x-icu'), 'default')));
    END $do$;

    -- Without case, accents or punctuation, and with a space before and after each word.
    CREATE FUNCTION search_words(text) RETURNS text LANGUAGE sql STABLE AS $$
      SELECT regexp_replace(' ' || folded($1) || ' ', '[[:space:][:punct:]\u00a0]+', ' ', 'g')
    $$;

    -- What a reader sees of Editor.js blocks: no tags, no addresses and no names of fields.
    CREATE FUNCTION text_of_blocks(text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT AS $$
      DECLARE
        blocks jsonb := $1;
        html text := concat_ws(' ',
          (SELECT string_agg(piece #>> '{}', ' ')
           FROM unnest('{strict $.**.text, strict $.**.caption, strict $.**.content, $.blocks.data.content[*][*]}'::jsonpath[]) AS path,
             jsonb_path_query(blocks, path, silent => true) AS piece
           WHERE jsonb_typeof(piece) = 'string'));
      BEGIN
        RETURN concat_ws(' ',
          regexp_replace(regexp_replace(html, '<br>|&#?\w+;', ' ', 'g'), '<[^>]*>', '', 'g'),
          (SELECT string_agg(code #>> '{}', ' ') FROM jsonb_path_query(blocks, '$.blocks.data.code') AS code));
      END
    $$;

    -- Only says which records have which words. Who may see them is asked of the records themselves.
    CREATE TABLE search_entries (
      id uuid PRIMARY KEY,
      kind text NOT NULL,
      project_id uuid,
      title text COLLATE "C" NOT NULL,
      -- Those of the title too.
      words text COLLATE "C" NOT NULL,
      -- Rises as entries are written.
      turn bigserial
    );
    ${SEARCHABLE.map(indexingOf).join('')}
    CREATE INDEX ON search_entries (kind, turn);
    CREATE INDEX ON search_entries (left(title, 200), turn);
    CREATE INDEX ON search_entries (project_id);
    -- Every search reads the whole pending list, so it is kept short.
    CREATE INDEX ON search_entries USING gin (title gin_trgm_ops, words gin_trgm_ops)
      WITH (gin_pending_list_limit = 256);

    -- A row for each deletion, under the id of the record that was deleted with the others.
    CREATE TABLE trash (
      id uuid PRIMARY KEY,
      deletion_id uuid NOT NULL UNIQUE,
      kind text NOT NULL,
      -- Null for the studio's trash, which holds projects and global documents.
      project_id uuid REFERENCES projects,
      name text NOT NULL,
      number integer,
      total_inside integer NOT NULL,
      deleted_by uuid NOT NULL REFERENCES members,
      deleted_at timestamptz NOT NULL
    );
    CREATE INDEX ON trash (project_id, deleted_at);
    -- How a task or a bug stood before it was last reopened or given another deadline, for an undo.
    CREATE TABLE former_progress (
      record_id uuid PRIMARY KEY,
      changed_at timestamptz NOT NULL,
      deadline date,
      latest_deadline date,
      finished_at timestamptz,
      finished_by uuid,
      -- Its rows of completions.
      shares jsonb NOT NULL
    );

    CREATE INDEX ON tasks (deletion_id) WHERE deletion_id IS NOT NULL;
    CREATE INDEX ON notifications (comment_id) WHERE comment_id IS NOT NULL;
  `;
}
