import { Inject } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Words } from '../../contract/messages';
import { afterBackOff, type Claim, claimDue, type Leased } from '../database/leases';
import { allOf, type Sql, sql } from '../database/sql';
import { columnNamesOf, type EntityClass, identifier } from '../database/tables';
import { update } from '../database/writes';
import { type SystemTransaction, UnitOfWork } from '../unit-of-work/unit-of-work';
import { isSendingPaused, SENDING_IS_PAUSED } from './sending-pause';

/** A row that stands for something to send. */
export interface Sendable extends Leased {
  failures: number;
  last_error: Words | null;
}

export type Due = Pick<Claim<Sendable, never>, 'where' | 'orderBy' | 'limit'>;

export interface SendJob<Key> {
  key: Key;
  /** Keeps it from being queued twice. */
  id?: string;
  /** It passes any backlog. */
  isUrgent?: boolean;
}

/** The values of a row whose try has failed. */
export const failedTry = <Reason extends Words>(
  reason: Reason,
  longestWaitSeconds: number,
): { failures: Sql; last_error: Reason; due_at: Sql } => ({
  failures: sql`failures + 1`,
  last_error: reason,
  due_at: afterBackOff(sql`failures`, longestWaitSeconds),
});

/**
 * A way out of Weekline, such as mail. This class claims its rows, obeys the pause, and sends between
 * two commits, never inside one. A crash in between sends the message again.
 */
export abstract class Channel<
  Row extends Sendable,
  Key extends keyof Row & string,
  Attempt,
  Outcome,
> {
  @Inject(DataSource) private readonly dataSource!: DataSource;
  @Inject(UnitOfWork) private readonly unitOfWork!: UnitOfWork;

  /** A commit does not wake it, so that one message can carry a second's news. */
  readonly gathers: boolean = false;
  protected abstract readonly entity: EntityClass<Row>;
  protected abstract readonly key: Key;

  /** Which rows may go now, going by their destinations' back-off. */
  protected abstract due(limit: number): Promise<Due>;
  /** Writes the message from what is true now. Returns `wait` to release the claim, or undefined if there is nothing left to send. */
  protected abstract prepare(
    tx: SystemTransaction,
    key: Row[Key],
  ): Promise<Attempt | 'wait' | undefined>;
  protected abstract transmit(attempt: Attempt): Promise<Outcome>;
  /** Stores the outcome, and gives the reason if it was a failure. */
  protected abstract record(
    tx: SystemTransaction,
    attempt: Attempt,
    outcome: Outcome,
  ): Promise<string | undefined>;

  protected jobOf(row: Row): SendJob<Row[Key]> {
    return { key: row[this.key] };
  }

  async claim(most: number): Promise<SendJob<Row[Key]>[]> {
    const { where, ...due } = await this.due(most);
    if (due.limit === 0) return [];
    const rows = await claimDue<Row, keyof Row & string>(this.dataSource, this.entity, {
      ...due,
      key: this.key,
      where: allOf(sql`NOT ${SENDING_IS_PAUSED}`, where),
      returning: columnNamesOf(this.entity),
    });
    return rows
      .map((row) => this.jobOf(row as Row))
      .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  }

  /** Gives the reason if it failed. */
  async send(key: Row[Key]): Promise<string | undefined> {
    const attempt = await this.unitOfWork.runAsSystem(async (tx) => {
      // Redis may still hold jobs from before the pause.
      const prepared = (await isSendingPaused(tx.manager)) ? 'wait' : await this.prepare(tx, key);
      if (prepared !== 'wait') return prepared;
      await update(
        tx,
        this.entity as EntityClass<Sendable>,
        sql`${identifier(this.key)} = ${key}`,
        { due_at: sql`now()` },
      );
      return undefined;
    });
    if (attempt === undefined) return undefined;
    const outcome = await this.transmit(attempt);
    return this.unitOfWork.runAsSystem((tx) => this.record(tx, attempt, outcome));
  }
}

/** What the workers need of any channel. */
export interface AnyChannel {
  readonly gathers: boolean;
  claim(most: number): Promise<SendJob<unknown>[]>;
  send(key: unknown): Promise<string | undefined>;
}
