import { DiscoveryService } from '@nestjs/core';
import type { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { permissionsOf } from '../../contract/people';
import type { StudioTime } from '../clock/clock';
import { query, sql, type Sql } from '../database/sql';
import type { SystemWork, Work } from '../unit-of-work/unit-of-work';

/**
 * Work that falls due by the calendar. Mark the provider with `@Scheduled('a-name')`, and the workers
 * find it. All that says what is due lives in PostgreSQL, so a lost job is simply found again.
 */
export interface Schedule {
  /** A key for each job that is due. Jobs fail and are retried apart. */
  dueKeys(manager: EntityManager, now: StudioTime): Promise<string[]>;
  /** May be called twice, at once or late, so it checks again what is due, under a lock. */
  run(work: SystemWork, key: string, now: StudioTime): Promise<void>;
}

export const Scheduled = DiscoveryService.createDecorator<string>();

export interface Turn {
  key: string;
  date: Day;
}

/** Returns those that nobody had taken. Whoever takes one at the same moment waits for this commit. */
export async function claimTurns<Item extends Turn>(
  { manager }: SystemWork,
  turns: Item[],
): Promise<Item[]> {
  const taken = await query<Turn>(
    manager,
    sql`INSERT INTO schedule_turns SELECT * FROM ${rowsOf(turns)} ON CONFLICT DO NOTHING RETURNING key, date`,
  );
  return among(turns, taken);
}

export async function freeTurns<Item extends Turn>(
  manager: EntityManager,
  turns: Item[],
): Promise<Item[]> {
  const free = await query<Turn>(
    manager,
    sql`SELECT * FROM ${rowsOf(turns)} WHERE (key, date) NOT IN (
          SELECT key, date FROM schedule_turns JOIN ${rowsOf(turns)} USING (key, date))`,
  );
  return among(turns, free);
}

const rowsOf = (turns: Turn[]): Sql =>
  sql`unnest(${turns.map(({ key }) => key)}::text[], ${turns.map(({ date }) => date)}::date[]) AS turn (key, date)`;

function among<Item extends Turn>(turns: Item[], found: Turn[]): Item[] {
  const names = new Set(found.map(({ key, date }) => key + date));
  return turns.filter(({ key, date }) => names.has(key + date));
}

/**
 * Lets a schedule use the services that people use. What it makes is credited to this member, but its
 * events have no actor, and it does not depend on what they may still do.
 */
export function onBehalfOf(work: SystemWork, memberId: string): Work {
  const permissions = permissionsOf('Member', true);
  return {
    ...work,
    actor: { id: memberId, name: '', sessionId: '', permissions, level: 'Personal', roles: [] },
  };
}
