import type { ReactNode } from 'react';
import { type Day, formatMonth, isDay, monthOf, shiftWeek, weekOf, yearOf } from '@contract/dates';
import { PERIOD_KINDS, type PeriodKind, weeksOfPeriod } from '@contract/points';
import { useUrlState } from '@/lib/url-state';
import { labelled } from '@/ui/fields/Picker';
import { Stepper } from '@/ui/Stepper';
import { Tabs } from '@/ui/Tabs';

const TABS = labelled(PERIOD_KINDS, { WEEK: 'Week', MONTH: 'Month', QUARTER: 'Quarter' });

export interface ChosenPeriod {
  period: PeriodKind;
  date: Day;
}

/** `fallback` is a day in the period to show until another is chosen. */
export function usePeriod(fallback: Day): ChosenPeriod {
  const url = useUrlState();
  return {
    period: url.choice('period', PERIOD_KINDS) ?? 'MONTH',
    date: url.valid('date', isDay) ?? fallback,
  };
}

function titleOf({ period, date }: ChosenPeriod): string {
  if (period === 'WEEK') return weekOf(date).label;
  if (period === 'MONTH') return formatMonth(monthOf(date));
  return `Q${Math.ceil(Number(date.slice(5, 7)) / 3)} ${yearOf(date)}`;
}

export function PeriodSwitcher(chosen: ChosenPeriod): ReactNode {
  const url = useUrlState();
  const step = (steps: number): void => {
    const { start_date, end_date } = weeksOfPeriod(chosen.period, chosen.date);
    url.set({ date: shiftWeek(steps > 0 ? end_date : start_date, steps), page: null });
  };
  return (
    <>
      <Tabs
        variant="segments"
        label="Period"
        tabs={TABS}
        value={chosen.period}
        onChange={(period) => url.set({ period, page: null })}
      />
      <Stepper unit={chosen.period.toLowerCase()} onStep={step}>
        <strong className="row">{titleOf(chosen)}</strong>
      </Stepper>
    </>
  );
}
