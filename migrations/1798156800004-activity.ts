import { ForwardMigration } from './forward-migration';

export class Activity1798156800004 extends ForwardMigration {
  // No foreign keys: a log line keeps its own snapshot, and outlives its record and its event.
  protected readonly statements = `
    CREATE TABLE activity_logs (
      id uuid PRIMARY KEY,
      event_id bigint NOT NULL UNIQUE,
      action text NOT NULL,
      entity_type text NOT NULL,
      entity_id uuid NOT NULL,
      entity_name text NOT NULL,
      project_id uuid,
      invoker_id uuid,
      invoker_name text,
      old_data jsonb,
      data jsonb,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX ON activity_logs (entity_id, event_id);

    CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN RAISE EXCEPTION '% is append-only', TG_TABLE_NAME; END
    $$;
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON activity_logs
      FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
  `;
}
