import type { ReactNode } from 'react';
import { PageBody } from '@/ui/Page';
import { CommentCounts } from '../comments/CommentCount';
import { useProject } from '../projects/project-context';
import { useBoardView } from './board-view';
import { BoardToolbar } from './BoardToolbar';
import { DragArea } from './DragArea';
import { GoalStrip } from './GoalStrip';
import { Kanban } from './Kanban';
import { TaskList } from './TaskList';
import '@/ui/Lanes.css';
import './Board.css';

export function Board({
  weekTools,
  notice,
}: {
  weekTools: ReactNode;
  notice: ReactNode;
}): ReactNode {
  const { project } = useProject();
  const { mode, week } = useBoardView();
  return (
    <>
      <BoardToolbar weekTools={weekTools} />
      {notice}
      <CommentCounts of="TASK">
        <DragArea>
          {mode === 'list' ? (
            <PageBody>
              <TaskList />
            </PageBody>
          ) : (
            <>
              {project.management_type === 'GOAL' && week && <GoalStrip week={week} />}
              <Kanban />
            </>
          )}
        </DragArea>
      </CommentCounts>
    </>
  );
}
