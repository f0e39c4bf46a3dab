import { Draggable } from '@hello-pangea/dnd';
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useRef, useState } from 'react';
import { t, textOf, textsOf } from '@contract/message-text';
import { isStatusInUse, TASK_STATUS_LABELS, TASK_STATUSES, type TaskStatus } from '@contract/tasks';
import { startOnOpenWork } from '@/features/board/lanes';
import { InProject } from '@/features/projects/ProjectProvider';
import { type Planning, usePlanning } from '@/features/tasks/use-planning';
import type { Project, Schemas, Task } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useLiveCache, useLiveList } from '@/lib/live/hooks';
import { useFrozen } from '@/lib/use-frozen';
import { DropLane } from '@/ui/DropLane';
import { KanbanColumn } from '@/ui/ListSection';
import { StatusIcon } from '@/ui/Status';
import { StatusDragArea } from '@/ui/StatusDragArea';
import { DesignCard } from './DesignCard';
import { designTasksQuery, type Zone } from './queries';

interface BoardProps {
  zone: Zone;
  projects: Schemas['Named'][];
  /** Those whose tasks the viewer may move. */
  ownProjects: Project[];
}

function Column({
  status,
  isDragging,
  zone,
  projects,
  ownProjects,
}: BoardProps & { status: TaskStatus; isDragging: boolean }): ReactNode {
  const drawers = useDrawers();
  const live = useLiveList(designTasksQuery(status, zone));
  const list = { ...live, data: useFrozen(live.data, isDragging) };
  if (!isStatusInUse(status, []) && !list.data?.total) return null;

  const cardOf = (task: Task, index: number): ReactNode => (
    <Draggable
      key={task.id}
      draggableId={task.id}
      index={index}
      isDragDisabled={!ownProjects.some(({ id }) => id === task.project_id)}
    >
      {(drag) => (
        <DesignCard
          task={task}
          drag={drag}
          href={drawers.hrefOf('task', task.id)}
          projectName={projects.find(({ id }) => id === task.project_id)?.name}
        />
      )}
    </Draggable>
  );
  return (
    <KanbanColumn
      title={textOf(TASK_STATUS_LABELS[status])}
      icon={<StatusIcon status={status} />}
      total={list.data?.total}
    >
      <DropLane id={status} list={list} isDragging={isDragging}>
        {cardOf}
      </DropLane>
    </KanbanColumn>
  );
}

/** Provides one project's `usePlanning` to the board, and renders its dialogs. */
function Planner({ ref }: { ref: Ref<Planning> }): ReactNode {
  const planning = usePlanning();
  useImperativeHandle(ref, () => planning);
  return planning.dialogs;
}

export function DesignBoard(props: BoardProps): ReactNode {
  const cache = useLiveCache();
  const board = useRef<HTMLDivElement>(null);
  const planning = useRef<Planning>(null);
  const [isDragging, setIsDragging] = useState(false);
  const [moved, setMoved] = useState<Task>();
  const project = props.ownProjects.find(({ id }) => id === moved?.project_id);
  useEffect(() => startOnOpenWork(board.current), []);

  const noteDrag = (id?: string): void => {
    setIsDragging(!!id);
    if (id) setMoved(cache.peek<Task>('task', id));
  };
  const move = (_id: string, status: TaskStatus): void => {
    if (moved)
      planning.current?.move(moved, { status }, { to: textOf(TASK_STATUS_LABELS[status]) });
  };

  return (
    <StatusDragArea titles={textsOf(TASK_STATUS_LABELS)} onDrag={noteDrag} onMove={move}>
      <div
        ref={board}
        className="kanban"
        role="group"
        aria-label={t('Design work by status')}
        tabIndex={0}
      >
        {TASK_STATUSES.map((status) => (
          <Column key={status} status={status} isDragging={isDragging} {...props} />
        ))}
      </div>
      {project && (
        <InProject project={project}>
          <Planner ref={planning} />
        </InProject>
      )}
    </StatusDragArea>
  );
}
