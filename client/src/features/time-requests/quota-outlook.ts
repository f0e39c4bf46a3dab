import { type Day, firstDayOf, formatMonth, mondayOf, monthOf } from '@contract/dates';
import { blockingQuotaOf, LeaveLedger, type Remaining, usedInWeek } from '@contract/leave-quota';
import { quantityOf, sumOf } from '@contract/numbers';
import { amountOf, type AskedTime, TIME_MESSAGES } from '@contract/time-requests';
import { formatAmount } from './request-words';

export interface Outlook {
  /** What is asked, and what it leaves. */
  summary: string;
  /** It can be sent all the same. */
  warning?: string;
  refusal?: string;
}

/** The date whose balance governs a request: its month's first day for leave, or else its Monday. */
export const periodOf = ({ type, date }: Pick<AskedTime, 'type' | 'date'>): Day =>
  type === 'DAY_OFF' ? firstDayOf(monthOf(date)) : mondayOf(date);

const NOTHING_LEFT: Remaining = { day_off_year: 0, day_off_month: 0, wfh: 0, time_off: 0 };

/** What requests of one type would do to a quota, by the rules that the server applies. */
export function outlookOf(
  asked: readonly AskedTime[],
  isUnpaid: boolean,
  balances: ReadonlyMap<Day, Remaining>,
): Outlook | undefined {
  const last = asked.at(-1);
  if (!last || last.type === 'OT') return undefined;
  const { type } = last;
  const balanceOn = (date: Day): Remaining =>
    balances.get(periodOf({ type, date })) ?? NOTHING_LEFT;
  const total = sumOf(asked.map(amountOf));
  const amount = formatAmount(type, total);

  const quota = blockingQuotaOf(type);
  if (quota) {
    const left = Math.min(
      ...asked.map(({ date }) => balanceOn(date)[quota.remaining] - usedInWeek(asked, type, date)),
    );
    return left < 0
      ? { summary: amount, refusal: quota.message }
      : { summary: `${amount} · ${formatAmount(type, left)} left in the week afterwards` };
  }

  const ledger = new LeaveLedger(balanceOn);
  const billable = sumOf(
    asked.map((day) => ledger.draw({ date: day.date, days: amountOf(day), isUnpaid })),
  );
  const { day_off_year, day_off_month } = ledger.leftOn(last.date);
  const leftInMonth = Math.min(day_off_year, day_off_month);
  const left = `Afterwards: ${quantityOf(day_off_year, 'day')} left in the year, ${leftInMonth} in ${formatMonth(monthOf(last.date))}`;
  if (billable === total) return { summary: `${amount} · ${left}` };
  return {
    summary: isUnpaid
      ? `${amount} · Unpaid leave draws no quota`
      : `${amount}, ${billable} within quota · ${left}`,
    warning: TIME_MESSAGES.notBillable,
  };
}
