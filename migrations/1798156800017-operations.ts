import { ForwardMigration } from './forward-migration';

export class Operations1798156800017 extends ForwardMigration {
  protected readonly statements = `
    -- The running APIs and workers. Each rewrites its row every few seconds, so it needs no journal.
    CREATE UNLOGGED TABLE nodes (
      id uuid PRIMARY KEY,
      role text NOT NULL CHECK (role IN ('api', 'worker')),
      host text NOT NULL,
      pid integer NOT NULL,
      version text NOT NULL,
      queues text[] NOT NULL,
      concurrency integer,
      sockets integer,
      memory_bytes bigint NOT NULL,
      problem text,
      started_at timestamptz NOT NULL,
      seen_at timestamptz NOT NULL
    );

    ALTER TABLE deliveries ADD COLUMN parking_id uuid;
    UPDATE deliveries SET parking_id = gen_random_uuid() WHERE parked_at IS NOT NULL;
    ALTER TABLE deliveries ADD CHECK ((parked_at IS NULL) = (parking_id IS NULL));
  `;
}
