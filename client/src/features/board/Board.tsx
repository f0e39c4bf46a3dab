import { shiftWeek } from '@contract/dates';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useCommands } from '@/lib/commands';
import { lazyAndPreloaded } from '@/lib/lazy';
import { useUrlState } from '@/lib/url-state';
import { PageBody } from '@/ui/Page';
import { Skeleton } from '@/ui/States';
import { CommentCounts } from '../comments/CommentCount';
import { useProject } from '../projects/project-context';
import { useBoardView } from './board-view';
import { BoardToolbar } from './BoardToolbar';
import { DragArea } from './DragArea';
import { GoalStrip } from './GoalStrip';
import { Kanban } from './Kanban';
import { TaskCardActions } from './TaskCardActions';
import { useCardPrefetch } from './use-card-prefetch';
import '@/ui/Lanes.css';
import './Board.css';
import { BlockedMarks } from '../relations/BlockedMark';

const TaskList = lazyAndPreloaded(() => import('./TaskList'));

function useWeekCommands(): void {
  const url = useUrlState();
  const { planningWeek } = useBoardView();
  const step = (weeks: number) => (): void => url.set({ week: shiftWeek(planningWeek, weeks) });
  useCommands(() => [
    {
      entry: { label: t('Previous week'), icon: ChevronLeft, group: t('Board') },
      shortcut: 'previousWeek',
      run: step(-1),
    },
    {
      entry: { label: t('Next week'), icon: ChevronRight, group: t('Board') },
      shortcut: 'nextWeek',
      run: step(1),
    },
  ]);
}

export function Board({
  weekTools,
  notice,
}: {
  weekTools: ReactNode;
  notice: ReactNode;
}): ReactNode {
  const { project } = useProject();
  const { mode, week } = useBoardView();
  useWeekCommands();
  useCardPrefetch();
  return (
    <>
      <BoardToolbar weekTools={weekTools} />
      {notice}
      <CommentCounts of="TASK">
        <BlockedMarks>
          {' '}
          <DragArea>
            <TaskCardActions>
              {mode === 'list' ? (
                <PageBody>
                  <TaskList fallback={<Skeleton />} />
                </PageBody>
              ) : (
                <>
                  {project.management_type === 'GOAL' && week && <GoalStrip week={week} />}
                  <Kanban />
                </>
              )}
            </TaskCardActions>
          </DragArea>
        </BlockedMarks>
      </CommentCounts>
    </>
  );
}
