import { type Day, yearOf } from '../../contract/dates';
import { t } from '../../contract/message-text';
import { asDay, defineMessages, msg } from '../../contract/messages';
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

const FIGURE_HEADERS = defineMessages('balanceFigure', {
  entitled: 'Entitled',
  carried: 'Carried',
  adjusted: 'Adjusted',
  taken: 'Taken',
  pending: 'Pending',
  expired: 'Expired',
  left: 'Left',
});
const FIGURES = Object.keys(FIGURE_HEADERS) as (keyof typeof FIGURE_HEADERS)[];

export const BALANCE_COLUMNS: SheetColumn<LeaveBalance>[] = [
  { header: msg('Code'), kind: 'text', cellOf: ({ code }) => code },
  { header: msg('Name'), kind: 'text', cellOf: ({ name }) => name },
  ...FIGURES.map((field) => ({
    header: FIGURE_HEADERS[field],
    kind: 'number' as const,
    cellOf: (balance: LeaveBalance) => balance[field],
  })),
  {
    header: msg('Note'),
    kind: 'text',
    cellOf: ({ has_start_date, last_day }) =>
      [
        !has_start_date && t('No start date'),
        last_day && t('Last day {day}', { day: asDay(last_day) }),
      ]
        .filter(Boolean)
        .join('; ') || null,
  },
];
