import { type Day, formatDay, yearOf } from '../../contract/dates';
import { sumOf } from '../../contract/numbers';
import { compareKeys } from '../../contract/text';
import type { SheetColumn } from '../../contract/time-sheets';
import { pick } from '../../platform/utils/collections';
import type { Employee } from '../payroll/payroll-line';
import type { LeaveAccount } from '../leave/leave-account';
import type { LeaveBalance, LeaveBalanceWorking } from './leave-balances.dto';
import { LeaveLedger } from '../leave/leave-ledger';

export function balanceOf(
  member: Employee,
  account: LeaveAccount,
  year: number,
  today: Day,
): LeaveBalance {
  const { used, ...annual } = LeaveLedger.of(account).annualLeave(year, today);
  const pending = sumOf(
    account.leave
      .filter(({ date, status }) => status === 'PENDING' && yearOf(date) === year)
      .map(({ annual_days }) => annual_days),
  );
  const { items } = account.calendar.employment;
  const lastDay = items.at(-1)?.end_date;
  return {
    ...member,
    ...annual,
    year,
    pending,
    taken: used - pending,
    has_start_date: items[0]?.start_date !== null,
    last_day: lastDay && yearOf(lastDay) === year ? lastDay : null,
  };
}

export function breakdownOf(balance: LeaveBalance, account: LeaveAccount): LeaveBalanceWorking {
  const { year } = balance;
  const ledger = LeaveLedger.of(account);
  return {
    ...balance,
    entitlement: ledger.entitlementOf(year),
    carry_over: {
      unused: ledger.unusedBefore(year),
      limit: account.calendar.studio.termsOn(`${year}-01-01`).carry_over_days,
      until: ledger.carriedUntil(year),
    },
    days: account.leave
      .filter(({ date }) => yearOf(date) === year)
      .sort((a, b) => compareKeys(a.date, b.date))
      .map((day) =>
        pick(day, [
          'id',
          'date',
          'leave_type',
          'status',
          'days',
          'annual_days',
          'billable_days',
          'insured_days',
        ]),
      ),
  };
}

const FIGURES = {
  Entitled: 'entitled',
  Carried: 'carried',
  Adjusted: 'adjusted',
  Taken: 'taken',
  Pending: 'pending',
  Expired: 'expired',
  Left: 'left',
} as const;

export const BALANCE_COLUMNS: SheetColumn<LeaveBalance>[] = [
  { header: 'Code', kind: 'text', cellOf: ({ code }) => code },
  { header: 'Name', kind: 'text', cellOf: ({ name }) => name },
  ...Object.entries(FIGURES).map(([header, field]) => ({
    header,
    kind: 'number' as const,
    cellOf: (balance: LeaveBalance) => balance[field],
  })),
  {
    header: 'Note',
    kind: 'text',
    cellOf: ({ has_start_date, last_day }) =>
      [!has_start_date && 'No start date', last_day && `Last day ${formatDay(last_day)}`]
        .filter(Boolean)
        .join('; ') || null,
  },
];
