import type { Day } from '@contract/dates';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { v4 as uuid } from 'uuid';
import { t } from '@contract/message-text';
import type { Control } from '@/lib/forms/use-form';
import { useLiveList } from '@/lib/live/hooks';
import { toast, toastError } from '@/lib/toasts';
import { SelectField } from '@/ui/fields/SelectField';
import type { Option } from '@/ui/Option';
import { useProject } from '../projects/project-context';
import { useGoalActions } from './goal-actions';
import { goalOptions } from './goal-options';
import { goalsQuery } from './queries';

const NEW_GOAL = 'new:';

interface GoalSelectProps extends Control<string | null> {
  week: Day;
  exceptId?: string | null;
  onClear?: () => void;
  disabled?: boolean;
  placeholder?: string;
}

/** Chooses among one week's goals, or makes one from a typed name. */
export function GoalSelect({ week, exceptId, onChange, ...select }: GoalSelectProps): ReactNode {
  const { project } = useProject();
  const actions = useGoalActions();
  const goals = useLiveList(goalsQuery(project.id, week)).data?.data;
  const choices = goals?.filter(({ id }) => id !== exceptId);
  const placeholder = choices?.length === 0 ? t('Name a new goal') : t('Choose a goal');

  const optionFor = (name: string): Option | undefined => {
    if (!name || goals?.some((goal) => goal.name === name)) return undefined;
    return {
      value: NEW_GOAL + name,
      label: t('Create the goal "{name}"', { name }),
      icon: <Plus aria-hidden />,
    };
  };

  const pick = async (value: string): Promise<void> => {
    if (!value.startsWith(NEW_GOAL)) return onChange(value);
    const name = value.slice(NEW_GOAL.length);
    const [goal] = await actions.create(
      [{ name, type: 'GOAL', project_id: project.id, week_time_id: week }],
      uuid(),
    );
    toast(t('Goal has been created'));
    onChange(goal?.id ?? null);
  };

  return (
    <SelectField
      label={t('Goal')}
      placeholder={select.disabled ? t('None') : placeholder}
      options={goalOptions(choices)}
      optionFor={optionFor}
      onChange={(value) => void pick(value).catch(toastError)}
      {...select}
    />
  );
}
