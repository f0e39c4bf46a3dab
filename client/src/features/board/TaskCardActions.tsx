import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Task } from '@/lib/api/types';
import { lazyAndPreloaded } from '@/lib/lazy';
import { useSelection } from '@/lib/use-selection';
import { Button } from '@/ui/Button';
import { useProject } from '../projects/project-context';
import { CardActions } from '../records/CardActions';
import { isSaved } from '../tasks/optimistic-task';
import { useBoardView } from './board-view';
import { shownLanesAtom } from './lanes';
import { useTaskCardActions } from '../tasks/use-task-card-actions';

const DayPopover = lazyAndPreloaded(async () => ({
  default: (await import('@/ui/fields/DayPopover')).DayPopover,
}));

/** In screen order. The list view shows the backlog last. */
function useShownTasks(): Task[] {
  const isList = useBoardView().mode === 'list';
  const isLast = ({ lane }: { lane: { id: string } }): number =>
    Number(isList && lane.id === 'BACKLOG');
  return [...useAtomValue(shownLanesAtom).values()]
    .sort((a, b) => isLast(a) - isLast(b))
    .flatMap(({ tasks }) => tasks.filter(isSaved));
}

export function TaskCardActions({ children }: { children: ReactNode }): ReactNode {
  const { canWork } = useProject();
  const cards = useShownTasks();
  const selection = useSelection(cards.map(({ id }) => id));
  const { actions, dialogs, change } = useTaskCardActions(useBoardView().week);

  const dueDateFor = (tasks: Task[]): ReactNode => (
    <DayPopover
      label={t('Due date')}
      value={null}
      onChange={(deadline) => change(tasks, { deadline })}
    >
      <Button>{t('Due date')}</Button>
    </DayPopover>
  );
  return (
    <>
      <CardActions
        kind="task"
        cards={cards}
        selection={selection}
        actions={actions}
        canChange={canWork}
        controlsFor={dueDateFor}
      >
        {children}
      </CardActions>
      {dialogs}
    </>
  );
}
