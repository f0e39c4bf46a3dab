import { Draggable } from '@hello-pangea/dnd';
import { memo, type ReactNode } from 'react';
import type { Task } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import type { LiveListResult } from '@/lib/live/hooks';
import { DropLane, type LaneLayout } from '@/ui/DropLane';
import { useProject } from '../projects/project-context';
import { TaskCard, type TaskItemProps } from '../tasks/TaskCard';
import { TaskRow } from '../tasks/TaskRow';
import { useIsDragging, useTick } from './DragArea';
import type { Lane } from './lanes';

function Row(props: TaskItemProps): ReactNode {
  return <TaskRow {...props} onTick={useTick()} />;
}

interface ItemProps extends TaskItemProps {
  index: number;
  layout: LaneLayout;
}

/** Memoised, so that a push re-renders one card and not the whole lane. */
const Item = memo(function Item({ index, layout, ...item }: ItemProps): ReactNode {
  const { canWork } = useProject();
  return (
    <Draggable draggableId={item.task.id} index={index} isDragDisabled={!canWork}>
      {(drag) =>
        layout === 'card' ? <TaskCard {...item} drag={drag} /> : <Row {...item} drag={drag} />
      }
    </Draggable>
  );
});

interface LaneTasksProps {
  lane: Lane;
  list: LiveListResult<Task>;
  layout: LaneLayout;
}

export function LaneTasks({ lane, list, layout }: LaneTasksProps): ReactNode {
  const drawers = useDrawers();
  const isDragging = useIsDragging();
  return (
    <DropLane id={lane.id} list={list} layout={layout} isDragging={isDragging}>
      {(task, index) => (
        <Item
          key={task.id}
          task={task}
          href={drawers.hrefOf('task', task.id)}
          index={index}
          layout={layout}
        />
      )}
    </DropLane>
  );
}
