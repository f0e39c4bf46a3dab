import { ForwardMigration } from './forward-migration';

const WORK_COLUMNS = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL,
  created_by uuid NOT NULL REFERENCES members,
  deleted_at timestamptz,
  deletion_id uuid CHECK ((deletion_id IS NULL) = (deleted_at IS NULL))`;

export class ReleasesAndDocuments1798156800011 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE releases (
      ${WORK_COLUMNS},
      project_id uuid NOT NULL REFERENCES projects,
      name text NOT NULL CHECK (name <> ''),
      target_date date,
      status text NOT NULL
        CHECK (status IN ('TO_DO', 'DEVELOPING', 'CLIENT_CONFIRMING', 'CLIENT_CONFIRMED')),
      decided_by uuid REFERENCES members,
      decided_at timestamptz CHECK ((decided_at IS NULL) = (decided_by IS NULL)),
      reason text,
      CHECK (status <> 'CLIENT_CONFIRMED' OR decided_by IS NOT NULL),
      UNIQUE (id, project_id)
    );
    CREATE INDEX ON releases (project_id, status);

    CREATE TABLE release_items (
      ${WORK_COLUMNS},
      project_id uuid NOT NULL REFERENCES projects,
      release_id uuid NOT NULL,
      content text NOT NULL CHECK (content <> ''),
      description text,
      is_completed boolean NOT NULL,
      UNIQUE (id, project_id),
      FOREIGN KEY (release_id, project_id) REFERENCES releases (id, project_id)
    );
    CREATE INDEX ON release_items (release_id);
    CREATE INDEX ON release_items (project_id);

    CREATE TABLE release_item_members (
      item_id uuid NOT NULL REFERENCES release_items,
      member_id uuid NOT NULL REFERENCES members,
      ordinal integer NOT NULL,
      PRIMARY KEY (item_id, member_id)
    );
    CREATE INDEX ON release_item_members (member_id);

    ALTER TABLE bugs
      ADD COLUMN release_item_id uuid,
      ADD FOREIGN KEY (release_item_id, project_id) REFERENCES release_items (id, project_id);
    CREATE INDEX ON bugs (release_item_id) WHERE release_item_id IS NOT NULL;

    CREATE TABLE documents (
      ${WORK_COLUMNS},
      -- Null for a global document.
      project_id uuid REFERENCES projects,
      type text NOT NULL CHECK (type IN ('TEXT', 'LINK', 'FILE')),
      title text NOT NULL CHECK (title <> ''),
      content text,
      url text CHECK ((url IS NULL) = (type = 'TEXT')),
      is_pinned boolean NOT NULL,
      is_shared boolean NOT NULL CHECK (NOT is_shared OR project_id IS NOT NULL),
      revision integer NOT NULL,
      edited_by uuid NOT NULL REFERENCES members,
      edited_at timestamptz NOT NULL
    );
    CREATE INDEX ON documents (project_id);

    CREATE TABLE document_versions (
      id uuid PRIMARY KEY,
      document_id uuid NOT NULL REFERENCES documents,
      revision integer NOT NULL,
      title text NOT NULL,
      content text,
      url text,
      restored_from integer,
      created_by uuid NOT NULL REFERENCES members,
      created_at timestamptz NOT NULL,
      UNIQUE (document_id, revision)
    );
  `;
}
