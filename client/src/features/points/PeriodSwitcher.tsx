import type { ReactNode } from 'react';
import {
  type Day,
  formatMonth,
  formatShortDay,
  isDay,
  monthOf,
  shiftWeek,
  weekOf,
  yearOf,
} from '@contract/dates';
import { t } from '@contract/message-text';
import { PERIOD_KINDS, type PeriodKind, weeksOfPeriod } from '@contract/points';
import { capitalised } from '@contract/text';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { labelled } from '@/ui/Picker';
import { Stepper } from '@/ui/Stepper';
import { Tabs } from '@/ui/Tabs';

const TABS = labelled(PERIOD_KINDS, { WEEK: t('Week'), MONTH: t('Month'), QUARTER: t('Quarter') });

const UNITS = { WEEK: 'week', MONTH: 'month', QUARTER: 'quarter' } as const;

export interface ChosenPeriod {
  period: PeriodKind;
  date: Day;
}

/** `latest` is a Monday in the period to show until another is chosen. */
export function usePeriod(latest: Day): ChosenPeriod {
  const url = useUrlState();
  return {
    period: url.choice('period', PERIOD_KINDS) ?? 'MONTH',
    date: url.valid('date', isDay) ?? latest,
  };
}

function titleOf({ period, date }: ChosenPeriod): string {
  if (period === 'WEEK') return weekOf(date).label;
  if (period === 'MONTH') return capitalised(formatMonth(monthOf(date)));
  return t('Q{quarter} {year}', {
    quarter: Math.ceil(Number(date.slice(5, 7)) / 3),
    year: yearOf(date),
  });
}

export function PeriodSwitcher({
  chosen,
  latest,
}: {
  chosen: ChosenPeriod;
  latest: Day;
}): ReactNode {
  const url = useUrlState();
  const { start_date, end_date } = weeksOfPeriod(chosen.period, chosen.date);
  const step = (steps: number): void => {
    url.set({ date: shiftWeek(steps > 0 ? end_date : start_date, steps), page: null });
  };
  return (
    <>
      <Tabs
        variant="segments"
        label={t('Period')}
        tabs={TABS}
        value={chosen.period}
        onChange={(period) => url.set({ period, page: null })}
      />
      <Stepper unit={UNITS[chosen.period]} onStep={step}>
        <span className="row">
          <strong>{titleOf(chosen)}</strong>
          {chosen.period !== 'WEEK' && (
            <span
              className="muted wide-only"
              title={t('A week belongs to the month of its Monday')}
            >
              {formatShortDay(start_date)} - {formatShortDay(weekOf(end_date).end_date)}
            </span>
          )}
        </span>
      </Stepper>
      {(latest < start_date || latest > end_date) && (
        <Button
          variant="ghost"
          className="wide-only"
          onClick={() => url.set({ date: null, page: null })}
        >
          {t('Latest')}
        </Button>
      )}
    </>
  );
}
