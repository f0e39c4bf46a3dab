import { ForwardMigration } from './forward-migration';

const RECORD_COLUMNS = `
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  version integer NOT NULL DEFAULT 1,
  created_at timestamptz NOT NULL DEFAULT now(),
  updated_at timestamptz NOT NULL DEFAULT now()`;

export class People1798156800001 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE studio (
      singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
      name text NOT NULL,
      time_zone text NOT NULL,
      epoch uuid NOT NULL DEFAULT gen_random_uuid()
    );

    CREATE TABLE members (
      ${RECORD_COLUMNS},
      name text NOT NULL CHECK (name <> ''),
      email text NOT NULL UNIQUE,
      avatar text,
      password_hash text,
      type text NOT NULL CHECK (type IN ('Member', 'Freelancer', 'Client')),
      is_admin boolean NOT NULL CHECK (type = 'Member' OR NOT is_admin),
      level text NOT NULL CHECK (level IN ('Personal', 'Lead', 'Manager')),
      status text NOT NULL CHECK (status IN ('Active', 'Inactive'))
    );

    CREATE TABLE roles (
      ${RECORD_COLUMNS},
      name text NOT NULL UNIQUE,
      code text NOT NULL UNIQUE
    );

    CREATE TABLE member_roles (
      member_id uuid NOT NULL REFERENCES members,
      role_id uuid NOT NULL REFERENCES roles,
      ordinal integer NOT NULL,
      PRIMARY KEY (member_id, role_id)
    );
    CREATE INDEX ON member_roles (role_id);

    CREATE TABLE teams (
      ${RECORD_COLUMNS},
      name text NOT NULL UNIQUE,
      leader_id uuid REFERENCES members
    );

    CREATE TABLE team_members (
      team_id uuid NOT NULL REFERENCES teams,
      member_id uuid NOT NULL REFERENCES members,
      PRIMARY KEY (team_id, member_id)
    );
    CREATE INDEX ON team_members (member_id);

    CREATE TABLE tribes (
      ${RECORD_COLUMNS},
      name text NOT NULL UNIQUE,
      slug text NOT NULL UNIQUE,
      tier text NOT NULL CHECK (tier IN ('40TIER_1', '30TIER_2', '20TIER_3', '10OTHER'))
    );

    CREATE TABLE sessions (
      id uuid PRIMARY KEY,
      member_id uuid NOT NULL REFERENCES members,
      token_hash bytea NOT NULL UNIQUE,
      created_at timestamptz NOT NULL,
      expires_at timestamptz NOT NULL
    );
    CREATE INDEX ON sessions (member_id);

    CREATE TABLE one_time_links (
      token_hash bytea PRIMARY KEY,
      purpose text NOT NULL CHECK (purpose IN ('SET_UP', 'INVITATION')),
      member_id uuid REFERENCES members,
      expires_at timestamptz NOT NULL,
      CHECK ((purpose = 'SET_UP') = (member_id IS NULL))
    );
    CREATE INDEX ON one_time_links (member_id);

    CREATE TABLE idempotency_keys (
      member_id uuid NOT NULL REFERENCES members,
      key_hash bytea NOT NULL,
      fingerprint bytea NOT NULL,
      answer bytea,
      created_at timestamptz NOT NULL DEFAULT now(),
      PRIMARY KEY (member_id, key_hash)
    );
  `;
}
