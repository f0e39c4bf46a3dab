import { ForwardMigration } from './forward-migration';

export class Outbound1798156800022 extends ForwardMigration {
  protected readonly statements = `
    -- Set by a restore. Nothing is sent outside until an admin clears it.
    ALTER TABLE studio ADD sending_paused_at timestamptz;

    -- A row exists while the mail server takes no mail from workers with these settings.
    CREATE TABLE mail_outages (
      settings_hash bytea PRIMARY KEY,
      cause text NOT NULL,
      reason text NOT NULL,
      started_at timestamptz NOT NULL DEFAULT now(),
      wait_seconds integer NOT NULL,
      retry_at timestamptz NOT NULL,
      -- Until when one mail is being tried.
      probing_until timestamptz NOT NULL DEFAULT now()
    );

    -- How often a server that was taking other mail refused this one without saying why.
    ALTER TABLE mails ADD outages_started integer NOT NULL DEFAULT 0;

    -- Not hashed, since every notification carries it. It works while the member has this address.
    CREATE TABLE unsubscribe_tokens (
      member_id uuid NOT NULL REFERENCES members,
      email text NOT NULL,
      token text NOT NULL UNIQUE,
      PRIMARY KEY (member_id, email)
    );

    -- Discord refused the post with its names, so it is tried without them.
    ALTER TABLE discord_posts ADD omits_names boolean NOT NULL DEFAULT false;
  `;
}
