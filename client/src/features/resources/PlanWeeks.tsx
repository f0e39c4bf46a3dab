import type { ReactNode } from 'react';
import {
  type Day,
  formatDay,
  formatShortDay,
  isWeekId,
  mondayOf,
  shiftWeek,
  weekOf,
} from '@contract/dates';
import { t } from '@contract/message-text';
import { WEEKS_IN_A_GRID } from '@contract/planning';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { Stepper } from '@/ui/Stepper';

export function usePlanStart(): Day {
  const { today } = useStudio();
  return useUrlState().valid('from', isWeekId) ?? mondayOf(today);
}

export function PlanWeeks(): ReactNode {
  const url = useUrlState();
  const start = usePlanStart();
  const end = weekOf(shiftWeek(start, WEEKS_IN_A_GRID - 1)).end_date;
  return (
    <>
      <Stepper unit="week" onStep={(weeks) => url.set({ from: shiftWeek(start, weeks) })}>
        <strong className="row">
          {formatShortDay(start)} - {formatDay(end)}
        </strong>
      </Stepper>
      {start !== mondayOf(useStudio().today) && (
        <Button variant="ghost" onClick={() => url.set({ from: null })}>
          {t('This week')}
        </Button>
      )}
    </>
  );
}
