import { Draggable } from '@hello-pangea/dnd';
import { type FC, memo, type ReactNode } from 'react';
import type { Task } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import type { LiveListResult } from '@/lib/live/hooks';
import { DropLane, type LaneLayout } from '@/ui/DropLane';
import { useProject } from '../projects/project-context';
import { type TaskItemProps } from '../tasks/TaskCard';
import { useIsDragging } from './DragArea';
import type { Lane } from './lanes';

interface ItemProps extends TaskItemProps {
  index: number;
  Shape: FC<TaskItemProps>;
}

/** Memoised, so that a push re-renders one card and not the whole lane. */
const Item = memo(function Item({ index, Shape, ...item }: ItemProps): ReactNode {
  const { canWork } = useProject();
  return (
    <Draggable draggableId={item.task.id} index={index} isDragDisabled={!canWork}>
      {(drag) => <Shape {...item} drag={drag} />}
    </Draggable>
  );
});

interface LaneTasksProps {
  lane: Lane;
  list: LiveListResult<Task>;
  layout: LaneLayout;
  /** A card or a row. */
  Shape: FC<TaskItemProps>;
}

export function LaneTasks({ lane, list, layout, Shape }: LaneTasksProps): ReactNode {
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
          Shape={Shape}
        />
      )}
    </DropLane>
  );
}
