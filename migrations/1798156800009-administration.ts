import { ForwardMigration } from './forward-migration';

export class Administration1798156800009 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE studio ADD maintenance boolean NOT NULL DEFAULT false;
    ALTER TABLE members ADD deactivated_on date;

    -- Only deleted projects can still name a team or a tribe that is deleted.
    ALTER TABLE projects
      DROP CONSTRAINT projects_tribe_id_fkey,
      ADD FOREIGN KEY (tribe_id) REFERENCES tribes ON DELETE SET NULL;
    ALTER TABLE project_teams
      DROP CONSTRAINT project_teams_team_id_fkey,
      ADD FOREIGN KEY (team_id) REFERENCES teams ON DELETE CASCADE;

    -- Whose record it was, for those that only their owner and their deciders may see.
    ALTER TABLE activity_logs ADD owner_id uuid;
    CREATE INDEX ON activity_logs (created_at, event_id);
    CREATE INDEX ON activity_logs (invoker_id, created_at, event_id);
    CREATE INDEX ON activity_logs (project_id, created_at, event_id);
    CREATE INDEX ON activity_logs (entity_type, created_at, event_id);
  `;
}
