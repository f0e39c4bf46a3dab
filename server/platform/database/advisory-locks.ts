import type { EntityManager } from 'typeorm';
import { query, sql } from './sql';

/** PostgreSQL's advisory locks share one space of numbers, so all of ours are listed here. */
export const ADVISORY_LOCKS = {
  migration: 7_201_001,
  prefixes: 7_201_002,
  timeOff: 7_201_003,
  people: 7_201_004,
  /** Backups share it; the sweep of unlinked files needs it alone. */
  files: 7_201_005,
  storeOwner: 7_201_006,
  points: 7_201_025,
  relations: 7_201_033,
  tags: 7_201_034,
  /** One for each project, by its id as a second number. */
  imports: 7_201_035,
  /** One for each member, after any project's. */
  hours: 7_201_036,
  statementNumbers: 7_201_037,
  discord: 7_201_020,
} as const;

/** Held until the transaction ends. */
export async function takeAdvisoryLock(
  manager: EntityManager,
  name: keyof typeof ADVISORY_LOCKS,
): Promise<void> {
  await query(manager, sql`SELECT pg_advisory_xact_lock(${ADVISORY_LOCKS[name]})`.prepared());
}

/** One of many of its name. Two ids may share one, which only makes them wait for each other. */
export async function takeAdvisoryLockOn(
  manager: EntityManager,
  name: keyof typeof ADVISORY_LOCKS,
  id: string,
): Promise<void> {
  await query(manager, sql`SELECT pg_advisory_xact_lock(${ADVISORY_LOCKS[name]}, hashtext(${id}))`);
}
