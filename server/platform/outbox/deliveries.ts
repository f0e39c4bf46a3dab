import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { type Page, type PageWindow, selectPage } from '../database/select-page';
import { allOf, inSeconds, isAmong, query, type Sql, sql } from '../database/sql';
import { groupBy } from '../records';
import type { Consumer, EventPayload, Push, StoredEvent } from '../unit-of-work/domain-event';
import { type SystemWork, UnitOfWork } from '../unit-of-work/unit-of-work';
import type { ParkedDelivery } from './parked-deliveries.dto';

/** How long a claimed delivery may stay undone before a relay enqueues it again. */
export const LEASE_SECONDS = 15;
export const MOST_ATTEMPTS = 10;

const PARKED_CHANGED: Push = { streams: [STREAMS.admin], change: refreshOf('delivery') };

interface Tried {
  id: number;
  attempts: number;
}

export interface DueDelivery extends Tried {
  consumer: Consumer;
  event_count: number;
}

/** Gets the events of each commit, oldest first. */
export type EventHandler = (work: SystemWork, commits: StoredEvent[][]) => Promise<void>;

type EventRow = Omit<StoredEvent, keyof EventPayload> & {
  payload: EventPayload;
  delivery_id: number;
};

const idsWhere = (deliveries: Tried[], matches: (attempts: number) => boolean): number[] =>
  deliveries.filter(({ attempts }) => matches(attempts)).map(({ id }) => id);

/** Two jobs may share deliveries, so their rows are always locked in one order. */
const locked = (ids: number[]): Sql =>
  sql`id IN (SELECT id FROM deliveries WHERE ${isAmong(sql`id`, ids)} AND parked_at IS NULL
             ORDER BY id FOR UPDATE)`;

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
          ), claimed AS (
            UPDATE deliveries SET due_at = ${inSeconds(LEASE_SECONDS)}
            WHERE id = ANY(ARRAY(SELECT id FROM due))
            RETURNING id, consumer, attempts, cardinality(event_ids) AS event_count
          )
          SELECT * FROM claimed ORDER BY id`,
    );
  }

  /** Runs the handler and deletes the deliveries in one transaction, so their effects happen once. */
  async consume(consumer: Consumer, ids: number[], handle: EventHandler): Promise<void> {
    const counted = await this.countAttempt(consumer, ids);
    const mayRun = idsWhere(counted, (attempts) => attempts <= MOST_ATTEMPTS);
    const spent = idsWhere(counted, (attempts) => attempts > MOST_ATTEMPTS);
    if (spent.length > 0) await this.unitOfWork.runAsSystem((work) => this.park(work, spent));
    if (mayRun.length === 0) return;
    try {
      await this.unitOfWork.runAsSystem(async (work) => {
        const commits = await this.take(work, mayRun);
        if (commits.length > 0) await handle(work, commits);
      });
    } catch (error) {
      await this.unitOfWork.runAsSystem((work) => this.recordFailure(work, mayRun, error));
      throw error;
    }
  }

  listParked(window: PageWindow): Promise<Page<ParkedDelivery>> {
    return selectPage(this.dataSource.manager, {
      columns: sql`d.parking_id AS id, d.consumer AS queue, e.type AS event, e.occurred_at,
        d.parked_at, d.last_error`,
      from: sql`deliveries d JOIN events e ON e.id = d.event_id`,
      where: sql`d.parked_at IS NOT NULL`,
      orderBy: sql`d.id`,
      window,
      present: (row: ParkedDelivery) => row,
    });
  }

  /** Ids that are no longer parked are passed over. */
  async retryParked(work: SystemWork, parkingIds?: string[]): Promise<void> {
    await query(
      work.manager,
      sql`UPDATE deliveries SET parked_at = NULL, parking_id = NULL, attempts = 0, due_at = now()
          WHERE ${allOf(sql`parked_at IS NOT NULL`, parkingIds && isAmong(sql`parking_id`, parkingIds))}`,
    );
    work.push(PARKED_CHANGED);
  }

  /**
   * Counted before the work, so that a job which kills its worker is parked too. After a restore,
   * Redis may still hold a job whose ids have since gone to another consumer.
   */
  private countAttempt(consumer: Consumer, ids: number[]): Promise<Tried[]> {
    return query<Tried>(
      this.dataSource.manager,
      sql`UPDATE deliveries SET attempts = attempts + 1
          WHERE ${locked(ids)} AND consumer = ${consumer} RETURNING id, attempts`.prepared(),
    );
  }

  private async take({ manager }: SystemWork, ids: number[]): Promise<StoredEvent[][]> {
    const rows = await query<EventRow>(
      manager,
      sql`WITH paid AS (DELETE FROM deliveries WHERE ${locked(ids)} RETURNING id, event_ids)
          SELECT paid.id AS delivery_id, e.id, type, actor, payload, occurred_at
          FROM paid, LATERAL (SELECT * FROM events WHERE id = ANY(paid.event_ids) OFFSET 0) e
          ORDER BY e.id`.prepared(),
    );
    return [...groupBy(rows, (row) => row.delivery_id).values()].map((commit) =>
      commit.map(({ payload, delivery_id: _id, ...event }) => ({ ...event, ...payload })),
    );
  }

  private async recordFailure(work: SystemWork, ids: number[], error: unknown): Promise<void> {
    const failed = await query<Tried>(
      work.manager,
      sql`UPDATE deliveries
          SET last_error = ${String(error).slice(0, 1000)},
              due_at = ${inSeconds(sql`power(2, attempts)`)}
          WHERE ${locked(ids)} RETURNING id, attempts`,
    );
    const spent = idsWhere(failed, (attempts) => attempts >= MOST_ATTEMPTS);
    if (spent.length > 0) await this.park(work, spent);
  }

  private async park(work: SystemWork, ids: number[]): Promise<void> {
    await query(
      work.manager,
      sql`UPDATE deliveries SET parked_at = now(), parking_id = gen_random_uuid()
          WHERE ${locked(ids)}`,
    );
    work.push(PARKED_CHANGED);
  }
}
