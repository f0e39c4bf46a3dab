import { type Day, mondayOf } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { sumOf } from '@contract/numbers';
import { amountOf, type AskedTime, TIME_MESSAGES } from '@contract/time-requests';
import { blockingQuotaOf, usedInWeek } from '@contract/weekly-quotas';
import type { Balance, Schemas } from '@/lib/api/types';
import { formatAmount, leftInYears, payersOf, splitOf } from './request-words';
import { inDays } from '@/lib/format';

export interface Outlook {
  /** What is asked, and what it leaves. */
  summary: string;
  /** They do not block sending. */
  warnings?: string[];
  refusal?: string;
}

/** For WFH or time off. `balances` are by Monday. */
export function weeklyOutlookOf(
  asked: readonly AskedTime[],
  balances: ReadonlyMap<Day, Pick<Balance, 'wfh' | 'time_off'>>,
): Outlook | undefined {
  const type = asked[0]?.type;
  const quota = type && blockingQuotaOf(type);
  if (!quota) return undefined;
  const amount = formatAmount(type, sumOf(asked.map(amountOf)));
  const left = Math.min(
    ...asked.map(
      ({ date }) =>
        (balances.get(mondayOf(date))?.[quota.remaining] ?? 0) - usedInWeek(asked, type, date),
    ),
  );
  return left < 0
    ? { summary: amount, refusal: textOf(quota.message) }
    : {
        summary: t('{amount} · {left} left in the week afterwards', {
          amount,
          left: formatAmount(type, left),
        }),
      };
}

export function leaveOutlookOf({
  days,
  years,
  limit_passed,
}: Schemas['LeaveOutlook']): Outlook | undefined {
  if (days.length === 0) return undefined;
  const left = leftInYears(
    years.map(({ year, left_afterwards }) => ({ year, days: left_afterwards })),
  );
  const { unpaid } = splitOf(days);
  const isUntouched = years.every((year) => year.left === year.left_afterwards);
  return {
    summary: [
      inDays(sumOf(days.map((day) => day.days))),
      payersOf(days),
      isUntouched
        ? t('Annual leave untouched: {left}', { left })
        : t('Annual leave afterwards: {left}', { left }),
    ].join(' · '),
    warnings:
      unpaid > 0
        ? [
            limit_passed
              ? t(
                  'Your Day-off request will not be billable for {days, plural, one {# day} other {# days}}. {reason}.',
                  { days: unpaid, reason: limit_passed },
                )
              : textOf(TIME_MESSAGES.notBillable),
          ]
        : [],
  };
}

export const overtimeOutlookOf = ({ rate, warnings }: Schemas['OvertimeOutlook']): Outlook => ({
  summary: t('Counted x{rate} on that day', { rate }),
  warnings,
});
