import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { query, sql } from '../database/sql';
import type { Consumer, EventPayload, StoredEvent } from '../unit-of-work/domain-event';
import { type SystemWork, UnitOfWork } from '../unit-of-work/unit-of-work';

/** How long a claimed delivery may stay undone before a relay enqueues it again. */
export const LEASE_SECONDS = 15;
export const MOST_ATTEMPTS = 10;

export interface DueDelivery {
  id: number;
  consumer: Consumer;
}

export type EventHandler = (work: SystemWork, events: StoredEvent[]) => Promise<void>;

type EventRow = Omit<StoredEvent, keyof EventPayload> & { payload: EventPayload };

/** A delivery row is one consumer's debt for one commit's events. PostgreSQL holds it until it is paid. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly dataSource: DataSource,
    private readonly unitOfWork: UnitOfWork,
  ) {}

  /** Goes by due time and keeps no cursor, because serial ids commit out of order. */
  claimDue(consumers: readonly Consumer[], limit: number): Promise<DueDelivery[]> {
    return query<DueDelivery>(
      this.dataSource.manager,
      sql`WITH due AS MATERIALIZED (
            SELECT id FROM deliveries
            WHERE parked_at IS NULL AND due_at <= now() AND consumer = ANY(${consumers})
            ORDER BY due_at LIMIT ${limit} FOR UPDATE SKIP LOCKED
          )
          UPDATE deliveries SET due_at = now() + make_interval(secs => ${LEASE_SECONDS})
          WHERE id IN (SELECT id FROM due) RETURNING id, consumer`,
    );
  }

  /** Runs the handler and deletes the delivery in one transaction, so its effects happen once. */
  async consume(id: number, handle: EventHandler): Promise<void> {
    if (!(await this.countAttempt(id))) return;
    try {
      await this.unitOfWork.runAsSystem(async (work) => {
        const rows = await query<EventRow>(
          work.manager,
          sql`WITH paid AS (DELETE FROM deliveries WHERE id = ${id} RETURNING event_ids)
            SELECT id, type, actor, payload, occurred_at FROM events
            WHERE id = ANY((SELECT event_ids FROM paid)::bigint[]) ORDER BY id`.prepared(),
        );
        const events = rows.map(({ payload, ...event }) => ({ ...event, ...payload }));
        if (events.length > 0) await handle(work, events);
      });
    } catch (error) {
      await this.recordFailure(id, error);
      throw error;
    }
  }

  /** Counted before the work, so that a job which kills its worker is parked too. */
  private async countAttempt(id: number): Promise<boolean> {
    const [delivery] = await query<{ may_run: boolean }>(
      this.dataSource.manager,
      sql`UPDATE deliveries
          SET attempts = attempts + 1,
              parked_at = CASE WHEN attempts >= ${MOST_ATTEMPTS} THEN now() END
          WHERE id = ${id} AND parked_at IS NULL
          RETURNING parked_at IS NULL AS may_run`.prepared(),
    );
    return delivery?.may_run ?? false;
  }

  private async recordFailure(id: number, error: unknown): Promise<void> {
    await query(
      this.dataSource.manager,
      sql`UPDATE deliveries
          SET last_error = ${String(error).slice(0, 1000)},
              due_at = now() + make_interval(secs => power(2, attempts)),
              parked_at = CASE WHEN attempts >= ${MOST_ATTEMPTS} THEN now() END
          WHERE id = ${id}`,
    );
  }
}
