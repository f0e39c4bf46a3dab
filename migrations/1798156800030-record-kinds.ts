import { ForwardMigration } from './forward-migration';

/** `columns` are the foreign key's, as in its name. */
const onDelete = (action: string, table: string, columns: string[], parent: string): string => {
  const name = `${table}_${columns.join('_')}_fkey`;
  return `ALTER TABLE ${table} DROP CONSTRAINT ${name}, ADD CONSTRAINT ${name}
    FOREIGN KEY (${columns.join(', ')}) REFERENCES ${parent} ON DELETE ${action};`;
};

const cascade = (table: string, column: string, parent: string): string =>
  onDelete('CASCADE', table, [column], parent);

const unlink = (table: string, column: string, parent: string): string =>
  onDelete(`SET NULL (${column})`, table, [column, 'project_id'], `${parent} (id, project_id)`);

const storedNotice = (verb: string): string =>
  `jsonb_build_object('code', 'notice.stored', 'params', jsonb_build_object('verb', ${verb}))`;

export class RecordKinds1798156800030 extends ForwardMigration {
  protected readonly statements = `
    -- Emptying the trash then needs to know only a record's own table.
    ${cascade('deliverables', 'task_id', 'tasks')}
    ${cascade('task_assignees', 'task_id', 'tasks')}
    ${cascade('release_item_members', 'item_id', 'release_items')}
    ${cascade('document_versions', 'document_id', 'documents')}
    ${cascade('comment_mentions', 'comment_id', 'comments')}
    ${cascade('comment_reactions', 'comment_id', 'comments')}
    ${cascade('notifications', 'comment_id', 'comments')}
    ${unlink('bugs', 'release_item_id', 'release_items')}
    ${unlink('bugs', 'week_goal_id', 'week_goals')}
    ${unlink('blockers', 'week_goal_id', 'week_goals')}
    ${unlink('week_goals', 'milestone_id', 'milestones')}

    -- The list of kinds says which take comments.
    ALTER TABLE comments DROP CONSTRAINT comments_entity_type_check;

    -- Notices become messages. Those that are stored or still queued keep their words.
    ALTER TABLE notifications RENAME verb TO message;
    ALTER TABLE notifications
      ALTER message TYPE jsonb USING ${storedNotice('message')},
      ALTER subject TYPE jsonb USING to_jsonb(subject);
    UPDATE events SET payload = jsonb_set(payload, '{notices}', (
      SELECT jsonb_agg((notice - 'verb') || jsonb_build_object('message', ${storedNotice("notice -> 'verb'")}) ORDER BY place)
      FROM jsonb_array_elements(payload -> 'notices') WITH ORDINALITY AS listed (notice, place)))
    WHERE payload -> 'notices' -> 0 IS NOT NULL;

    -- The notifier used to choose the page of a project's own notices.
    UPDATE events SET payload = jsonb_set(payload, '{notices}', (
      SELECT jsonb_agg(
        jsonb_build_object('url', '/project-management/' || (payload #>> '{subject,id}') || '?t=information') || notice
        ORDER BY place)
      FROM jsonb_array_elements(payload -> 'notices') WITH ORDINALITY AS listed (notice, place)))
    WHERE type IN ('project.created', 'project.updated') AND payload -> 'notices' -> 0 IS NOT NULL;

    -- Stands in for entity_name where Weekline makes the name up.
    ALTER TABLE activity_logs ADD entity_message jsonb;

    -- Each of these meant something else by "turn".
    ALTER TABLE time_requests RENAME turn TO quota_order;
    ALTER SEQUENCE time_request_turns RENAME TO time_request_quota_order;
    ALTER TABLE tasks RENAME turn_week TO repeat_week;
    ALTER TABLE tasks RENAME turn_deadline TO repeat_deadline;
    ALTER TABLE search_entries RENAME turn TO recency;
    DO $do$
      DECLARE definition text;
      BEGIN
        FOR definition IN SELECT DISTINCT pg_get_functiondef(tgfoid) FROM pg_trigger
          WHERE tgname = 'index_changed' AND pg_table_is_visible(tgrelid)
        LOOP
          EXECUTE replace(replace(definition, 'grams, turn)', 'grams, recency)'), 'excluded.turn', 'excluded.recency');
        END LOOP;
      END
    $do$;

    -- Makes a table's live rows searchable as a kind. title and body are expressions on the row r,
    -- and columns are those that they read.
    CREATE PROCEDURE make_searchable(relation text, kind text, title text, body text, columns text[])
    LANGUAGE plpgsql AS $procedure$
      DECLARE
        watched text[] := columns || '{deleted_at}';
      BEGIN
        EXECUTE format($function$
          CREATE FUNCTION index_%1$s() RETURNS trigger LANGUAGE plpgsql AS $$
            DECLARE
              r ALIAS FOR NEW;
              all_words text;
            BEGIN
              IF TG_OP = 'DELETE' OR r.deleted_at IS NOT NULL THEN
                DELETE FROM search_entries WHERE id = OLD.id AND kind = %2$L;
              ELSE
                all_words := search_words(concat(%3$s, ' ', %4$s));
                INSERT INTO search_entries (id, kind, project_id, title, words, grams)
                VALUES (r.id, %2$L, r.project_id, search_words(%3$s), all_words, search_grams(all_words))
                ON CONFLICT (id) DO UPDATE SET (kind, title, words, grams, recency) =
                  (excluded.kind, excluded.title, excluded.words, excluded.grams, excluded.recency);
              END IF;
              RETURN NULL;
            END
          $$;
          CREATE TRIGGER index_added_or_removed AFTER INSERT OR DELETE ON %1$I
            FOR EACH ROW EXECUTE FUNCTION index_%1$s();
          CREATE TRIGGER index_changed AFTER UPDATE ON %1$I
            FOR EACH ROW WHEN ((OLD.%5$s) IS DISTINCT FROM (NEW.%6$s)) EXECUTE FUNCTION index_%1$s();
        $function$, relation, kind, title, body,
          array_to_string(watched, ', OLD.'), array_to_string(watched, ', NEW.'));
      END
    $procedure$;
  `;
}
