import type { Month } from '../../contract/dates';
import { query, sql } from '../../platform/database/sql';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';
import { byId, idsOf, missingFrom, pick } from '../../platform/utils/collections';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import type { TimeBook } from '../time-book';
import { timeRequestRedrawn } from '../time-requests/time-request.events';
import { TIME_REQUESTS } from '../time-requests/time-request.presenter';
import { type LeaveAccount, type LeaveDay, loadLeaveAccounts } from './leave-account';
import { LeaveLedger } from './leave-ledger';
import { frozenMonthsOf, type Reach } from './reach';

const PAY_FIELDS = ['billable_days', 'insured_days', 'annual_days'] as const;

/** Places at the end of the line in which quota is handed out. */
export async function takeTurns({ manager }: SystemWork, count: number): Promise<number[]> {
  const rows = await query<{ turn: number }>(
    manager,
    sql`SELECT nextval('time_request_turns') AS turn FROM generate_series(1, ${count})`,
  );
  return rows.map(({ turn }) => turn);
}

function changesIn(account: LeaveAccount, frozenMonths: Set<Month>): LeaveDay[] {
  const stored = byId(account.leave);
  return LeaveLedger.reassess(account, frozenMonths).filter((day) =>
    PAY_FIELDS.some((field) => day[field] !== stored.get(day.id)?.[field]),
  );
}

interface Reassessment {
  reaches: Reach;
  /** Everyone by default. */
  memberIds?: string[];
  /** Requests whose new version the caller pushes itself. */
  exceptIds?: string[];
}

/** Stores who pays each day off, after any write that could move it. */
export async function reassessLeave(
  work: SystemWork,
  book: TimeBook,
  { reaches, memberIds, exceptIds = [] }: Reassessment,
): Promise<void> {
  const { manager } = work;
  const accounts = await loadLeaveAccounts(manager, book, { memberIds });
  const changes = (
    await mapInTimeSlices(accounts, ([id, account]) =>
      changesIn(account, frozenMonthsOf(book, id, reaches)),
    )
  )
    .flat()
    .map((day) => pick(day, ['id', ...PAY_FIELDS]));
  if (changes.length === 0) return;
  await query(
    manager,
    sql`UPDATE time_requests r SET billable_days = change.billable_days, insured_days = change.insured_days,
        annual_days = change.annual_days, version = r.version + (r.id <> ALL(${exceptIds}::uuid[]))::integer
      FROM jsonb_to_recordset(${JSON.stringify(changes)})
        AS change (id uuid, billable_days numeric, insured_days numeric, annual_days numeric)
      WHERE r.id = change.id`,
  );
  const others = await TIME_REQUESTS.loadAll(manager, missingFrom(exceptIds, idsOf(changes)));
  await mapInTimeSlices(others, (request) => work.push(...timeRequestRedrawn(request)));
}
