import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { afterBackOff, claimDue } from '../database/leases';
import { type Page, type PageWindow, selectPage } from '../database/select-page';
import { allOf, isAmong, query, type Sql, sql } from '../database/sql';
import { update } from '../database/writes';
import type { Consumer, EventPayload, Push, StoredEvent } from '../unit-of-work/domain-event';
import { DeliveryEntity } from '../unit-of-work/outbox.entity';
import { type SystemTransaction, UnitOfWork } from '../unit-of-work/unit-of-work';
import { groupBy } from '../utils/collections';
import type { ParkedDelivery } from './parked-deliveries.dto';

export const MOST_ATTEMPTS = 10;

const PARKED_CHANGED: Push = { streams: [STREAMS.admin], change: refreshOf('delivery') };

type Tried = Pick<DeliveryEntity, 'id' | 'attempts'>;

export interface DueDelivery extends Tried {
  consumer: Consumer;
  event_count: number;
}

/** Gets the events of each delivery, oldest first. */
export type EventHandler = (tx: SystemTransaction, commits: StoredEvent[][]) => Promise<void>;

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

/** One row per write and consumer; deleted when the consumer succeeds. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly dataSource: DataSource,
    private readonly unitOfWork: UnitOfWork,
  ) {}

  async claim(consumers: readonly Consumer[], limit: number): Promise<DueDelivery[]> {
    const due = await claimDue(this.dataSource, DeliveryEntity, {
      key: 'id',
      where: sql`parked_at IS NULL AND consumer = ANY(${consumers})`,
      limit,
      returning: ['id', 'consumer', 'attempts', 'event_ids'],
    });
    return due
      .map(({ event_ids, ...row }) => ({ ...row, event_count: event_ids.length }))
      .sort((a, b) => a.id - b.id);
  }

  /** Runs the handler and deletes the deliveries in one transaction, so their effects happen once. */
  async consume(consumer: Consumer, ids: number[], handle: EventHandler): Promise<void> {
    const counted = await this.countAttempt(consumer, ids);
    const mayRun = idsWhere(counted, (attempts) => attempts <= MOST_ATTEMPTS);
    const spent = idsWhere(counted, (attempts) => attempts > MOST_ATTEMPTS);
    if (spent.length > 0) await this.unitOfWork.runAsSystem((tx) => this.park(tx, spent));
    if (mayRun.length === 0) return;
    try {
      await this.unitOfWork.runAsSystem(async (tx) => {
        const commits = await this.take(tx, mayRun);
        if (commits.length > 0) await handle(tx, commits);
      });
    } catch (error) {
      await this.unitOfWork.runAsSystem((tx) => this.recordFailure(tx, mayRun, error));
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
    });
  }

  /** Ids that are no longer parked are passed over. */
  async retryParked(tx: SystemTransaction, parkingIds?: string[]): Promise<void> {
    const parked = allOf(
      sql`parked_at IS NOT NULL`,
      parkingIds && isAmong(sql`parking_id`, parkingIds),
    );
    await update(tx, DeliveryEntity, parked, {
      parked_at: null,
      parking_id: null,
      attempts: 0,
      due_at: sql`now()`,
    });
    tx.push(PARKED_CHANGED);
  }

  /**
   * Counted before the work, so that a job which kills its worker is parked too. After a restore,
   * Redis may still hold a job whose ids have since gone to another consumer.
   */
  private countAttempt(consumer: Consumer, ids: number[]): Promise<Tried[]> {
    const where = sql`${locked(ids)} AND consumer = ${consumer}`;
    return update(
      this.dataSource,
      DeliveryEntity,
      where,
      { attempts: sql`attempts + 1` },
      { returning: ['id', 'attempts'], prepared: true },
    );
  }

  private async take({ manager }: SystemTransaction, ids: number[]): Promise<StoredEvent[][]> {
    const rows = await query<EventRow>(
      manager,
      sql`WITH taken AS (DELETE FROM deliveries WHERE ${locked(ids)} RETURNING id, event_ids)
          SELECT taken.id AS delivery_id, e.id, type, actor, payload, occurred_at
          FROM taken, LATERAL (SELECT * FROM events WHERE id = ANY(taken.event_ids) OFFSET 0) e
          ORDER BY e.id`.prepared(),
    );
    return [...groupBy(rows, (row) => row.delivery_id).values()].map((commit) =>
      commit.map(({ payload, delivery_id: _id, ...event }) => ({ ...event, ...payload })),
    );
  }

  private async recordFailure(tx: SystemTransaction, ids: number[], error: unknown): Promise<void> {
    const values = {
      last_error: String(error).slice(0, 1000),
      due_at: afterBackOff(sql`attempts`, 2 ** MOST_ATTEMPTS),
    };
    const failed = await update(tx, DeliveryEntity, locked(ids), values, {
      returning: ['id', 'attempts'],
    });
    const spent = idsWhere(failed, (attempts) => attempts >= MOST_ATTEMPTS);
    if (spent.length > 0) await this.park(tx, spent);
  }

  private async park(tx: SystemTransaction, ids: number[]): Promise<void> {
    await update(tx, DeliveryEntity, locked(ids), {
      parked_at: sql`now()`,
      parking_id: sql`gen_random_uuid()`,
    });
    tx.push(PARKED_CHANGED);
  }
}
