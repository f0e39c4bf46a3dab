import { formatDay } from '@contract/dates';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Control } from '@/lib/forms/use-form';
import { useLive } from '@/lib/live/hooks';
import { clearable, SelectField } from '@/ui/fields/SelectField';
import { useProject } from '../projects/project-context';
import { milestonesQuery } from './queries';

export function MilestoneName({ id }: { id: string }): ReactNode {
  return useLive(milestonesQuery(useProject().project.id)).data?.data.find(
    (milestone) => milestone.id === id,
  )?.name;
}

export function MilestoneSelect(control: Control<string | null>): ReactNode {
  const milestones = useLive(milestonesQuery(useProject().project.id)).data?.data ?? [];
  if (milestones.length === 0) return null;
  const options = milestones.map(({ id, name, due_date }) => ({
    value: id,
    label: name,
    hint: formatDay(due_date),
    icon: <Flag className="muted" aria-hidden />,
  }));
  return <SelectField label={t('Milestone')} options={options} {...clearable(control)} />;
}
