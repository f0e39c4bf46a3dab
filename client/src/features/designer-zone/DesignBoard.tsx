import { DragDropContext, Draggable, Droppable, type DropResult } from '@hello-pangea/dnd';
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { isStatusInUse, TASK_STATUS_LABELS, TASK_STATUSES, type TaskStatus } from '@contract/tasks';
import { startOnOpenWork } from '@/features/board/lanes';
import { InProject } from '@/features/projects/ProjectProvider';
import { type Planning, usePlanning } from '@/features/tasks/use-planning';
import type { Project, Schemas, Task } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useLiveCache, useLiveList } from '@/lib/live/hooks';
import { useHeld } from '@/lib/use-held';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Skeleton } from '@/ui/States';
import { StatusIcon } from '@/ui/Status';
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
  const list = { ...live, data: useHeld(live.data, isDragging) };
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
    <section className="column" aria-label={TASK_STATUS_LABELS[status]}>
      <div className="lane-heading row">
        <StatusIcon status={status} />
        <h2>{TASK_STATUS_LABELS[status]}</h2>
        <span className="muted">{list.data?.total}</span>
      </div>
      <Droppable droppableId={status}>
        {({ innerRef, droppableProps, placeholder }, { isDraggingOver }) => (
          <div ref={innerRef} className="lane-tasks" data-over={isDraggingOver} {...droppableProps}>
            <Loaded from={list} skeleton={<Skeleton rows={2} height={88} />}>
              {({ data }) => data.map(cardOf)}
            </Loaded>
            {placeholder}
            <ShowMore list={list} />
          </div>
        )}
      </Droppable>
    </section>
  );
}

/** Lends the board the planning of one project, with the dialogs that a move may need. */
function Planner({ ref }: { ref: Ref<Planning> }): ReactNode {
  const planning = usePlanning();
  useImperativeHandle(ref, () => planning);
  return planning.dialogs;
}

/** Columns are in order of deadline, so a drop changes only the status. */
export function DesignBoard(props: BoardProps): ReactNode {
  const cache = useLiveCache();
  const board = useRef<HTMLDivElement>(null);
  const planning = useRef<Planning>(null);
  const [isDragging, setIsDragging] = useState(false);
  const [moved, setMoved] = useState<Task>();
  const project = props.ownProjects.find(({ id }) => id === moved?.project_id);
  useEffect(() => startOnOpenWork(board.current), []);

  const drop = ({ source, destination }: DropResult): void => {
    setIsDragging(false);
    const status = TASK_STATUSES.find((each) => each === destination?.droppableId);
    if (moved && status && status !== source.droppableId)
      planning.current?.update(moved, { status });
  };
  return (
    <DragDropContext
      onBeforeCapture={({ draggableId }) =>
        flushSync(() => {
          setIsDragging(true);
          setMoved(cache.peek<Task>('task', draggableId));
        })
      }
      onDragEnd={drop}
    >
      <div
        ref={board}
        className="kanban"
        role="group"
        aria-label="Design work by status"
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
    </DragDropContext>
  );
}
