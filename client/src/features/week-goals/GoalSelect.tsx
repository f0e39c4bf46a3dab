import type { Day } from '@contract/dates';
import type { ReactNode } from 'react';
import type { Control } from '@/lib/forms/use-form';
import { useLiveList } from '@/lib/live/hooks';
import { SelectField } from '@/ui/fields/SelectField';
import { useProject } from '../projects/project-context';
import { goalOptions } from './goal-options';
import { goalsQuery } from './queries';

interface GoalSelectProps extends Control<string | null> {
  week: Day;
  exceptId?: string | null;
  onClear?: () => void;
  disabled?: boolean;
}

/** Chooses among one week's goals. */
export function GoalSelect({ week, exceptId, ...select }: GoalSelectProps): ReactNode {
  const { project } = useProject();
  const goals = useLiveList(goalsQuery(project.id, week)).data?.data.filter(
    ({ id }) => id !== exceptId,
  );
  const placeholder = goals?.length === 0 ? 'No goals in this week' : 'Choose a goal';
  return (
    <SelectField
      label="Goal"
      placeholder={select.disabled ? 'None' : placeholder}
      options={goalOptions(goals)}
      {...select}
    />
  );
}
