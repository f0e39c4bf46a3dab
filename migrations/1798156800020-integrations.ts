import { ForwardMigration } from './forward-migration';

export class Integrations1798156800020 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE api_tokens (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      member_id uuid NOT NULL REFERENCES members,
      name text NOT NULL CHECK (name <> ''),
      token_hash bytea NOT NULL UNIQUE,
      created_at timestamptz NOT NULL,
      last_used_at timestamptz,
      expires_at timestamptz
    );
    CREATE INDEX ON api_tokens (member_id);

    CREATE TABLE calendar_feeds (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      member_id uuid NOT NULL REFERENCES members,
      kind text NOT NULL CHECK (kind IN ('DEADLINES', 'ABSENCES')),
      token_hash bytea NOT NULL UNIQUE,
      created_at timestamptz NOT NULL,
      last_used_at timestamptz,
      UNIQUE (member_id, kind)
    );

    -- Apart from the project's row, so that a worker never waits for that project's writes.
    CREATE TABLE discord_webhooks (
      project_id uuid PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
      url text NOT NULL,
      -- Discord's own id for it. Projects that share one also share its rate limit.
      discord_id text NOT NULL GENERATED ALWAYS AS (split_part(url, '/', 6)) STORED,
      -- When it may get another job, and until when a request with its posts is under way.
      due_at timestamptz NOT NULL DEFAULT now(),
      busy_until timestamptz NOT NULL DEFAULT now(),
      failures integer NOT NULL DEFAULT 0,
      last_error text,
      is_stopped boolean NOT NULL DEFAULT false CHECK (last_error IS NOT NULL OR NOT is_stopped)
    );

    -- By Discord's id, so a wait holds whichever projects take up or give up the address meanwhile.
    CREATE TABLE discord_waits (
      -- Or '*', for every webhook.
      discord_id text PRIMARY KEY,
      -- Until when a request is under way, and until when Discord wants none.
      busy_until timestamptz NOT NULL DEFAULT now(),
      quiet_until timestamptz NOT NULL DEFAULT now()
    );

    -- News that is yet to be posted.
    CREATE TABLE discord_posts (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      project_id uuid NOT NULL REFERENCES discord_webhooks ON DELETE CASCADE,
      headline text NOT NULL,
      title text,
      path text NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON discord_posts (project_id, id);
  `;
}
