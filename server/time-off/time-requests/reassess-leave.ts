import type { Month } from '../../contract/dates';
import { query, sql } from '../../platform/database/sql';
import { updateEach } from '../../platform/database/writes';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { byId, idsOf, missingFrom, pick } from '../../platform/utils/collections';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import type { Calendars } from '../calendars/calendars';
import { frozenMonthsOf, type MonthFilter } from '../leave/affected-months';
import type { LeaveAccount, LeaveDay } from '../leave/leave-account';
import { LeaveLedger } from '../leave/leave-ledger';
import { loadLeaveAccounts } from './load-leave-accounts';
import { TimeRequestEntity } from './time-request.entity';
import { timeRequestPushes } from './time-request.events';
import { TIME_REQUESTS } from './time-request.presenter';

const PAY_FIELDS = ['billable_days', 'insured_days', 'annual_days'] as const;

/** New values for `quota_order`, which come after all others. */
export async function nextQuotaPositions(
  { manager }: SystemTransaction,
  count: number,
): Promise<number[]> {
  const rows = await query<{ quota_order: number }>(
    manager,
    sql`SELECT nextval('time_request_quota_order') AS quota_order FROM generate_series(1, ${count})`,
  );
  return rows.map(({ quota_order }) => quota_order);
}

function changesIn(account: LeaveAccount, frozenMonths: Set<Month>): LeaveDay[] {
  const stored = byId(account.leave);
  return LeaveLedger.reassess(account, frozenMonths).filter((day) =>
    PAY_FIELDS.some((field) => day[field] !== stored.get(day.id)?.[field]),
  );
}

interface Reassessment {
  affects: MonthFilter;
  /** Everyone by default. */
  memberIds?: string[];
  /** Requests whose new version the caller pushes itself. */
  exceptIds?: string[];
}

/** Stores who pays each day off, after any write that could move it. */
export async function reassessLeave(
  tx: SystemTransaction,
  calendars: Calendars,
  { affects, memberIds, exceptIds = [] }: Reassessment,
): Promise<void> {
  const { manager } = tx;
  const accounts = await loadLeaveAccounts(manager, calendars, { memberIds });
  const changes = (
    await mapInTimeSlices(accounts, ([id, account]) =>
      changesIn(account, frozenMonthsOf(calendars, id, affects)),
    )
  )
    .flat()
    .map((day) => pick(day, ['id', ...PAY_FIELDS]));
  if (changes.length === 0) return;
  const version = sql`version + (id <> ALL(${exceptIds}::uuid[]))::integer`;
  await updateEach(tx, TimeRequestEntity, changes, { version });
  const others = await TIME_REQUESTS.loadAll(manager, missingFrom(exceptIds, idsOf(changes)));
  await mapInTimeSlices(others, (request) => tx.push(...timeRequestPushes(request)));
}
