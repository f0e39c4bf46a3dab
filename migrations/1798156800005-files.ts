import { ForwardMigration } from './forward-migration';

export class Files1798156800005 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE files (
      id uuid PRIMARY KEY,
      uploader_id uuid NOT NULL REFERENCES members,
      name text NOT NULL,
      content_type text NOT NULL,
      -- Null while the bytes are on their way in, or on their way out.
      size bigint CHECK (size >= 0),
      created_at timestamptz NOT NULL,
      -- When it was uploaded, or last gained or lost a link.
      touched_at timestamptz NOT NULL
    );

    CREATE TABLE file_links (
      owner_id uuid NOT NULL,
      owner_kind text NOT NULL,
      field text NOT NULL,
      file_id uuid NOT NULL REFERENCES files,
      ordinal integer NOT NULL,
      PRIMARY KEY (owner_id, owner_kind, field, file_id)
    );
    CREATE INDEX ON file_links (file_id);

    -- A record's editors may put back a file that it has let go of.
    CREATE TABLE former_file_links (
      file_id uuid NOT NULL REFERENCES files ON DELETE CASCADE,
      owner_id uuid NOT NULL,
      owner_kind text NOT NULL,
      PRIMARY KEY (file_id, owner_id, owner_kind)
    );
    CREATE INDEX ON former_file_links (owner_id);

    ALTER TABLE sessions ADD COLUMN file_token_hash bytea UNIQUE;
    CREATE INDEX ON activity_logs (invoker_id, project_id);
  `;
}
