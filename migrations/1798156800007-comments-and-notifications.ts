import { ForwardMigration } from './forward-migration';

export class CommentsAndNotifications1798156800007 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE comments (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      created_by uuid NOT NULL REFERENCES members,
      deleted_at timestamptz,
      deletion_id uuid CHECK ((deletion_id IS NULL) = (deleted_at IS NULL)),
      edited_at timestamptz,
      project_id uuid NOT NULL REFERENCES projects,
      entity_type text NOT NULL CHECK (entity_type IN ('TASK', 'ISSUE', 'GOAL', 'PROJECT')),
      entity_id uuid NOT NULL,
      parent_comment_id uuid REFERENCES comments,
      content text NOT NULL,
      is_internal boolean NOT NULL CHECK (is_internal OR entity_type <> 'ISSUE')
    );
    CREATE INDEX ON comments (entity_id, created_at);
    CREATE INDEX ON comments (project_id, entity_type);
    CREATE INDEX ON comments (parent_comment_id) WHERE parent_comment_id IS NOT NULL;

    CREATE TABLE comment_mentions (
      comment_id uuid NOT NULL REFERENCES comments,
      member_id uuid NOT NULL REFERENCES members,
      -- False once it is edited out. The row stays, so that nobody is notified twice.
      is_current boolean NOT NULL,
      PRIMARY KEY (comment_id, member_id)
    );

    CREATE TABLE comment_reactions (
      id uuid PRIMARY KEY,
      comment_id uuid NOT NULL REFERENCES comments,
      member_id uuid NOT NULL REFERENCES members,
      type text NOT NULL CHECK (type = 'LIKE'),
      created_at timestamptz NOT NULL,
      UNIQUE (comment_id, member_id, type)
    );

    CREATE TABLE notifications (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      member_id uuid NOT NULL REFERENCES members,
      invoker_id uuid REFERENCES members,
      project_id uuid REFERENCES projects,
      comment_id uuid REFERENCES comments,
      action text NOT NULL,
      entity_type text NOT NULL,
      entity_id uuid NOT NULL,
      verb text NOT NULL,
      subject text NOT NULL,
      count integer NOT NULL CHECK (count > 0),
      url text NOT NULL,
      details jsonb NOT NULL,
      read_at timestamptz
    );
    CREATE INDEX ON notifications (member_id, created_at);
    CREATE INDEX ON notifications (member_id) WHERE read_at IS NULL;
    CREATE INDEX ON notifications (project_id);
    CREATE INDEX ON notifications (entity_id);

    -- A delivery stands for all the events of one commit that its consumer wants.
    ALTER TABLE deliveries ADD COLUMN event_ids bigint[];
    UPDATE deliveries SET event_ids = ARRAY[event_id];
    ALTER TABLE deliveries ALTER COLUMN event_ids SET NOT NULL;
  `;
}
