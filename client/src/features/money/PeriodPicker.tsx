import { type ReactNode } from 'react';
import {
  isMonth,
  mondayOf,
  type Month,
  monthOf,
  shiftMonth,
  shiftWeek,
  yearOf,
} from '@contract/dates';
import { t } from '@contract/message-text';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { labelled } from '@/ui/Picker';
import { Stepper } from '@/ui/Stepper';
import { Tabs } from '@/ui/Tabs';
import { monthTitle } from './money-words';
import type { Months } from './queries';

const SPANS = ['ALL', 'YEAR', 'QUARTER', 'MONTH'] as const;
type Span = (typeof SPANS)[number];

const LENGTHS = { YEAR: 12, QUARTER: 3, MONTH: 1 };
const UNITS = { YEAR: 'year', QUARTER: 'quarter', MONTH: 'month' } as const;
const TABS = labelled(SPANS, {
  ALL: t('All'),
  YEAR: t('Year'),
  QUARTER: t('Quarter'),
  MONTH: t('Month'),
});

/** Whole calendar months around `month`. */
export interface MoneyPeriod {
  span: Span;
  month: Month;
}

export function usePeriodChoice(fallback: Span): MoneyPeriod {
  const url = useUrlState();
  // The month that holds last week's hours, since this week's are not approved yet.
  const latest = monthOf(shiftWeek(mondayOf(useStudio().today), -1));
  return { span: url.choice('span', SPANS) ?? fallback, month: url.valid('in', isMonth) ?? latest };
}

export function monthsOf({ span, month }: MoneyPeriod): Months {
  if (span === 'ALL') return {};
  const start_month = shiftMonth(month, -((Number(month.slice(5)) - 1) % LENGTHS[span]));
  return { start_month, end_month: shiftMonth(start_month, LENGTHS[span] - 1) };
}

export const searchOf = ({ span, month }: MoneyPeriod): string =>
  String(new URLSearchParams({ span, in: month }));

function titleOf({ span, month }: MoneyPeriod): string {
  if (span === 'MONTH') return monthTitle(month);
  const year = yearOf(month);
  return span === 'YEAR'
    ? String(year)
    : t('Q{quarter} {year}', { quarter: Math.ceil(Number(month.slice(5)) / 3), year });
}

export function PeriodPicker({
  period,
  offersAll,
}: {
  period: MoneyPeriod;
  offersAll?: boolean;
}): ReactNode {
  const url = useUrlState();
  const { span, month } = period;
  return (
    <>
      <Tabs
        variant="segments"
        label={t('Period')}
        tabs={TABS.filter(({ value }) => offersAll || value !== 'ALL')}
        value={span}
        onChange={(next) => url.set({ span: next })}
      />
      {span !== 'ALL' && (
        <Stepper
          unit={UNITS[span]}
          onStep={(steps) => url.set({ in: shiftMonth(month, steps * LENGTHS[span]) })}
        >
          <strong className="row">{titleOf(period)}</strong>
        </Stepper>
      )}
    </>
  );
}
