import { ForwardMigration } from './forward-migration';

export class Outbox1798156800000 extends ForwardMigration {
  protected readonly statements = `
    CREATE EXTENSION IF NOT EXISTS unaccent;

    CREATE TABLE streams (
      name text PRIMARY KEY,
      version bigint NOT NULL
    ) WITH (fillfactor = 50);

    CREATE TABLE events (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      type text NOT NULL,
      actor jsonb,
      payload jsonb NOT NULL,
      consumers text[] NOT NULL,
      occurred_at timestamptz NOT NULL
    );

    CREATE TABLE deliveries (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      event_id bigint NOT NULL REFERENCES events,
      consumer text NOT NULL,
      due_at timestamptz NOT NULL DEFAULT now(),
      attempts integer NOT NULL DEFAULT 0,
      last_error text,
      parked_at timestamptz,
      UNIQUE (event_id, consumer)
    );
    CREATE INDEX deliveries_due ON deliveries (due_at) WHERE parked_at IS NULL;
  `;
}
