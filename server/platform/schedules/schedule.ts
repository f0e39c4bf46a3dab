import { DiscoveryService } from '@nestjs/core';
import type { EntityManager } from 'typeorm';
import { ENGLISH } from '../../contract/locale';
import { permissionsOf } from '../../contract/people';
import type { StudioTime } from '../clock/clock';
import { query, sql } from '../database/sql';
import { insertMany } from '../database/writes';
import type { SystemTransaction, Transaction } from '../unit-of-work/unit-of-work';
import { missingFrom, pick } from '../utils/collections';
import { ScheduleRunEntity } from './schedule-run.entity';

/**
 * Work that falls due by the calendar. Mark the provider with `@Scheduled('a-name')`, and the workers
 * find it. What is due is read from PostgreSQL, so a lost job is found again.
 */
export interface Schedule {
  /** A key for each job that is due. Each job fails and is retried on its own. */
  dueKeys(manager: EntityManager, now: StudioTime): Promise<string[]>;
  /** May be called twice, at once or late, so it checks again what is due, under a lock. */
  run(tx: SystemTransaction, key: string, now: StudioTime): Promise<void>;
}

export const Scheduled = DiscoveryService.createDecorator<string>();

/** Returns the runs that nobody had claimed. A second claim at the same moment waits for this commit. */
export async function claimRuns<Run extends ScheduleRunEntity>(
  tx: SystemTransaction,
  runs: Run[],
): Promise<Run[]> {
  const rows = runs.map((run) => pick(run, ['key', 'date']));
  const claimed = await insertMany(tx, ScheduleRunEntity, rows, {
    onConflict: 'skip',
    returning: ['key', 'date'],
  });
  return runs.filter(isListedIn(claimed));
}

export async function unclaimedRuns<Run extends ScheduleRunEntity>(
  manager: EntityManager,
  runs: Run[],
): Promise<Run[]> {
  const claimed = await query<ScheduleRunEntity>(
    manager,
    sql`SELECT key, date FROM schedule_turns JOIN unnest(
          ${runs.map(({ key }) => key)}::text[], ${runs.map(({ date }) => date)}::date[]) AS run (key, date) USING (key, date)`,
  );
  return missingFrom(runs.filter(isListedIn(claimed)), runs);
}

function isListedIn(runs: ScheduleRunEntity[]): (run: ScheduleRunEntity) => boolean {
  const names = new Set(runs.map(({ key, date }) => key + date));
  return ({ key, date }) => names.has(key + date);
}

/**
 * Lets a schedule use the services that people use. What it makes is credited to this member, but its
 * events have no actor, and it does not depend on what they may still do.
 */
export function onBehalfOf(tx: SystemTransaction, memberId: string): Transaction {
  const permissions = permissionsOf('Member', true);
  return {
    ...tx,
    actor: {
      id: memberId,
      name: '',
      sessionId: '',
      permissions,
      level: 'Personal',
      roles: [],
      locale: ENGLISH,
    },
  };
}
