import { GOAL_TYPE_LABELS, GOAL_TYPES } from '@contract/week-goals';
import { Target } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Option } from '@/ui/Option';
import { labelled } from '@/ui/Picker';

export const GOAL_TYPE_OPTIONS = labelled(GOAL_TYPES, GOAL_TYPE_LABELS);

export function GoalIcon(): ReactNode {
  return <Target data-tone="brand" aria-hidden />;
}

export const goalOptions = (goals: readonly { id: string; name: string }[] = []): Option[] =>
  goals.map(({ id, name }) => ({ value: id, label: name, icon: <GoalIcon /> }));
