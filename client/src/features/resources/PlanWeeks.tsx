import type { ReactNode } from 'react';
import {
  formatDay,
  formatShortDay,
  isWeekId,
  mondayOf,
  type Period,
  shiftDay,
  shiftWeek,
} from '@contract/dates';
import { t } from '@contract/message-text';
import { WEEKS_IN_A_GRID } from '@contract/planning';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { Stepper } from '@/ui/Stepper';
import { Tabs } from '@/ui/Tabs';

const ZOOMS = [String(WEEKS_IN_A_GRID), '13', '26'];

export interface PlanRange extends Period {
  count: number;
}

export function usePlanRange(usual = WEEKS_IN_A_GRID): PlanRange {
  const url = useUrlState();
  const { today } = useStudio();
  const start_date = url.valid('from', isWeekId) ?? mondayOf(today);
  const count = Number(url.choice('weeks', ZOOMS) ?? usual);
  return { start_date, end_date: shiftDay(start_date, count * 7 - 1), count };
}

export function PlanWeeks({
  range: { start_date, end_date, count },
}: {
  range: PlanRange;
}): ReactNode {
  const url = useUrlState();
  // A long range moves by four weeks.
  const step = count > WEEKS_IN_A_GRID ? 4 : 1;
  return (
    <>
      <Stepper
        unit={step > 1 ? 'month' : 'week'}
        onStep={(steps) => url.set({ from: shiftWeek(start_date, steps * step) })}
      >
        <strong className="row">
          {formatShortDay(start_date)} - {formatDay(end_date)}
        </strong>
      </Stepper>
      <Tabs
        variant="segments"
        label={t('Weeks shown')}
        tabs={ZOOMS.map((value) => ({ value, label: t('{count} wk', { count: value }) }))}
        value={String(count)}
        onChange={(weeks) => url.set({ weeks })}
      />
      {start_date !== mondayOf(useStudio().today) && (
        <Button variant="ghost" onClick={() => url.set({ from: null })}>
          {t('This week')}
        </Button>
      )}
    </>
  );
}
