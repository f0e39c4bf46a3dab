import { ForwardMigration } from './forward-migration';

export class WorkImports1798156800019 extends ForwardMigration {
  protected readonly statements = `
    -- Which record each imported row became. It may be a task or a bug, and be converted into the
    -- other, so it has no foreign key. A row whose record has been purged counts as new again.
    CREATE TABLE imported_rows (
      project_id uuid NOT NULL REFERENCES projects ON DELETE CASCADE,
      key text COLLATE "C" NOT NULL,
      record_id uuid NOT NULL,
      -- The values on which the file and the record last agreed.
      baseline jsonb NOT NULL,
      PRIMARY KEY (project_id, key)
    );
  `;
}
