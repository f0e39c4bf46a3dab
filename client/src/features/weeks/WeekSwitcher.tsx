import { type Day, isDay, mondayOf, shiftWeek, weekOf } from '@contract/dates';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { Picker } from '@/ui/Picker';
import { Stepper } from '@/ui/Stepper';
import { useProject } from '../projects/project-context';
import { weekOptions, WEEKS_AHEAD, weekTitle } from './week-options';

export const ALL_WEEKS = 'all';

interface WeekSwitcherProps {
  /** Undefined for all weeks. */
  week: Day | undefined;
  onChange: (week: string) => void;
}

export function WeekSwitcher({ week, onChange }: WeekSwitcherProps): ReactNode {
  const { project } = useProject();
  const { today } = useStudio();
  const thisWeek = mondayOf(today);
  const options = weekOptions(project, {
    from: shiftWeek(thisWeek, -WEEKS_AHEAD),
    today,
    including: week,
  });
  const step = (weeks: number): void => onChange(week ? shiftWeek(week, weeks) : thisWeek);

  return (
    <>
      <Stepper unit="week" onStep={step}>
        <Picker
          label={t('Week')}
          options={[{ value: ALL_WEEKS, label: t('All weeks') }, ...options]}
          chosen={[week ?? ALL_WEEKS]}
          onPick={onChange}
        >
          <button type="button" className="row">
            <strong>{week ? weekTitle(project, week) : t('All weeks')}</strong>
            {week && <span className="muted">{weekOf(week).label}</span>}
          </button>
        </Picker>
      </Stepper>
      {week !== thisWeek && (
        <Button variant="ghost" className="wide-only" onClick={() => onChange(thisWeek)}>
          {t('This week')}
        </Button>
      )}
    </>
  );
}

/** Where new work goes: the week on screen, or else the current one. */
export function usePlanningWeek(): Day {
  const { today } = useStudio();
  return mondayOf(useUrlState().valid('week', isDay) ?? today);
}
