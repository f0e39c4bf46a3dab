import { weekOf } from '@contract/dates';
import { compareKeys } from '@contract/text';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Control } from '@/lib/forms/use-form';
import { useLiveList } from '@/lib/live/hooks';
import { clearable, SelectField } from '@/ui/fields/SelectField';
import type { Option } from '@/ui/Option';
import { useProject } from '../projects/project-context';
import { GoalIcon } from './goal-options';
import { GoalName } from './GoalName';
import { latestGoalsQuery } from './queries';

/** For a bug or a blocker, which may belong to a goal of any week. */
export function AnyGoalSelect(control: Control<string | null>): ReactNode {
  const { project } = useProject();
  const goals = useLiveList(latestGoalsQuery(project.id)).data?.data;
  const options: Option[] = (goals ?? [])
    .toSorted((a, b) => compareKeys(b.week_time_id, a.week_time_id) || a.number - b.number)
    .map(({ id, name, week_time_id }) => ({
      value: id,
      label: name,
      icon: <GoalIcon />,
      group: weekOf(week_time_id).label,
    }));
  const isUnlisted = goals && control.value && !goals.some(({ id }) => id === control.value);

  if (project.management_type !== 'GOAL') return null;
  return (
    <SelectField
      label={t('Goal')}
      options={options}
      placeholder={isUnlisted ? <GoalName id={control.value ?? ''} /> : undefined}
      {...clearable(control)}
    />
  );
}
