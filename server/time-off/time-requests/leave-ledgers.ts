import type { EntityManager } from 'typeorm';
import { monthOf, yearOf } from '../../contract/dates';
import { LeaveLedger } from '../../contract/leave-quota';
import { amountOf } from '../../contract/time-requests';
import type { Settings } from '../../people/settings/settings.dto';
import { allOf, query, sql } from '../../platform/database/sql';
import { groupBy, idsOf, missingFrom } from '../../platform/records';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';
import type { TimeBook } from '../time-book';
import type { TimeRequest } from './time-request-views.dto';
import { timeRequestRedrawn } from './time-request.events';
import { IS_STANDING, TIME_REQUESTS } from './time-request.presenter';

export type Allowances = (memberId: string, year: number) => number;

/** Everyone's, unless some members are named. */
export async function loadAllowances(
  manager: EntityManager,
  settings: Settings,
  memberIds?: string[],
): Promise<Allowances> {
  const rows = await query<{ key: string; days: number }>(
    manager,
    sql`SELECT member_id || ' ' || year AS key, sum(days) AS days FROM leave_adjustments
      WHERE ${allOf(memberIds && sql`member_id = ANY(${memberIds})`)} GROUP BY member_id, year`,
  );
  const adjustments = new Map(rows.map(({ key, days }) => [key, days]));
  return (memberId, year) =>
    Math.max(0, settings.day_off_per_year + (adjustments.get(`${memberId} ${year}`) ?? 0));
}

export function emptyLedgerOf(
  memberId: string,
  allowances: Allowances,
  settings: Settings,
): LeaveLedger {
  return new LeaveLedger((date) => ({
    day_off_year: allowances(memberId, yearOf(date)),
    day_off_month: settings.day_off_per_month,
  }));
}

/** Places at the end of the line in which quota is handed out. */
export async function takeTurns({ manager }: SystemWork, count: number): Promise<number[]> {
  const rows = await query<{ turn: number }>(
    manager,
    sql`SELECT nextval('time_request_turns') AS turn FROM generate_series(1, ${count})`,
  );
  return rows.map(({ turn }) => turn);
}

type LeaveRow = Pick<TimeRequest, 'id' | 'member_id' | 'date' | 'time_range' | 'leave_type'> & {
  billable_days: number;
};

function changesAmong(
  leave: LeaveRow[],
  ledger: LeaveLedger,
  { lockedMonths }: TimeBook,
): { id: string; billable_days: number }[] {
  const isLocked = ({ date }: LeaveRow): boolean => lockedMonths.has(monthOf(date));
  for (const { date, billable_days } of leave.filter(isLocked)) ledger.record(date, billable_days);
  return leave
    .filter((row) => !isLocked(row))
    .flatMap(({ id, date, time_range, leave_type, billable_days: stored }) => {
      const billable_days = ledger.draw({
        date,
        days: amountOf({ time_range, time_off: null, ot_hours: null }),
        isUnpaid: leave_type === 'Unpaid',
      });
      return billable_days === stored ? [] : { id, billable_days };
    });
}

interface Reassessment {
  /** Everyone by default. */
  memberIds?: string[];
  /** Requests whose new version the caller pushes itself. */
  exceptIds?: string[];
}

/** Hands out the quota anew, oldest request first. Locked months keep what they were given. */
export async function reassessLeave(
  work: SystemWork,
  book: TimeBook,
  { memberIds, exceptIds = [] }: Reassessment = {},
): Promise<void> {
  const { manager } = work;
  const allowances = await loadAllowances(manager, book.settings, memberIds);
  const leave = await query<LeaveRow>(
    manager,
    sql`SELECT r.id, r.member_id, r.date, r.time_range, r.leave_type, r.billable_days FROM time_requests r
      WHERE ${allOf(IS_STANDING, sql`r.type = 'DAY_OFF'`, memberIds && sql`r.member_id = ANY(${memberIds})`)} ORDER BY r.turn`,
  );
  const changes = [...groupBy(leave, (row) => row.member_id)].flatMap(([memberId, rows]) =>
    changesAmong(rows, emptyLedgerOf(memberId, allowances, book.settings), book),
  );
  if (changes.length === 0) return;

  await query(
    manager,
    sql`UPDATE time_requests r SET billable_days = change.billable_days,
        version = r.version + (r.id <> ALL(${exceptIds}::uuid[]))::integer
      FROM jsonb_to_recordset(${JSON.stringify(changes)}) AS change (id uuid, billable_days numeric)
      WHERE r.id = change.id`,
  );
  const others = await TIME_REQUESTS.loadAll(manager, missingFrom(exceptIds, idsOf(changes)));
  work.push(...others.flatMap(timeRequestRedrawn));
}
