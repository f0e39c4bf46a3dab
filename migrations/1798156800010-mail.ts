import { ForwardMigration } from './forward-migration';

export class Mail1798156800010 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE sessions
      ADD device text NOT NULL DEFAULT 'Unknown device',
      ADD last_used_at timestamptz NOT NULL DEFAULT now();

    ALTER TABLE one_time_links
      ADD id uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(),
      DROP CONSTRAINT one_time_links_purpose_check,
      ADD CHECK (purpose IN ('SET_UP', 'INVITATION', 'RESET'));

    CREATE TABLE mail_choices (
      member_id uuid PRIMARY KEY REFERENCES members,
      choices jsonb NOT NULL
    );

    -- Mail that is yet to be sent. It goes with the link or the notification that it would carry.
    CREATE TABLE mails (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      member_id uuid NOT NULL REFERENCES members,
      link_id uuid UNIQUE REFERENCES one_time_links (id) ON DELETE CASCADE,
      notification_id uuid UNIQUE REFERENCES notifications ON DELETE CASCADE,
      actor_name text,
      is_urgent boolean NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      due_at timestamptz NOT NULL DEFAULT now(),
      failures integer NOT NULL DEFAULT 0,
      last_error text,
      refused_at timestamptz,
      CHECK (num_nonnulls(link_id, notification_id) = 1)
    );
    CREATE INDEX mails_due ON mails (due_at) WHERE refused_at IS NULL;
  `;
}
