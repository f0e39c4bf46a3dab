import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useLive } from '@/lib/live/hooks';
import { useProject } from '../projects/project-context';
import { goalQuery } from './queries';

export function GoalName({ id }: { id: string }): ReactNode {
  const goal = useLive(goalQuery(useProject().project.id, id)).data;
  return goal === null ? t('A deleted goal') : goal?.name;
}
