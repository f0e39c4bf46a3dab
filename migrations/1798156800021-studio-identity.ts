import { ForwardMigration } from './forward-migration';

export class StudioIdentity1798156800021 extends ForwardMigration {
  protected readonly statements = `
    -- One row, by which a database that starts finds out that it is a copy.
    CREATE TABLE studio_identity (
      singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
      -- As of the latest start.
      id text,
      -- The latest times, in milliseconds, that were also written to Redis and to the file store.
      redis_mark bigint NOT NULL DEFAULT 0,
      store_mark bigint NOT NULL DEFAULT 0
    );
    INSERT INTO studio_identity DEFAULT VALUES;
  `;
}
