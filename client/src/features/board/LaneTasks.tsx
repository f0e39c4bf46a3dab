import { Draggable, Droppable } from '@hello-pangea/dnd';
import { memo, type ReactNode } from 'react';
import type { Task } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import type { LiveListResult } from '@/lib/live/hooks';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Skeleton } from '@/ui/States';
import { Windowed } from '@/ui/Windowed';
import { useProject } from '../projects/project-context';
import { TaskCard, type TaskItemProps } from '../tasks/TaskCard';
import { TaskRow } from '../tasks/TaskRow';
import { useDragging } from './DragArea';
import type { Lane } from './lanes';

const HEIGHTS = { card: 88, row: 30 };
type Look = keyof typeof HEIGHTS;

function Row(props: TaskItemProps): ReactNode {
  return <TaskRow {...props} onTick={useDragging().tick} />;
}

interface ItemProps extends TaskItemProps {
  index: number;
  look: Look;
}

/** Memoised, so that a push draws one card again and not the whole lane. */
const Item = memo(function Item({ index, look, ...item }: ItemProps): ReactNode {
  const { canWork } = useProject();
  return (
    <Draggable draggableId={item.task.id} index={index} isDragDisabled={!canWork}>
      {(drag) =>
        look === 'card' ? <TaskCard {...item} drag={drag} /> : <Row {...item} drag={drag} />
      }
    </Draggable>
  );
});

interface LaneTasksProps {
  lane: Lane;
  list: LiveListResult<Task>;
  look: Look;
}

export function LaneTasks({ lane, list, look }: LaneTasksProps): ReactNode {
  const drawers = useDrawers();
  const { isDragging } = useDragging();
  return (
    <Droppable droppableId={lane.id}>
      {({ innerRef, droppableProps, placeholder }, { isDraggingOver }) => (
        <div ref={innerRef} className="lane-tasks" data-over={isDraggingOver} {...droppableProps}>
          <Loaded from={list} skeleton={<Skeleton rows={2} height={HEIGHTS[look]} />}>
            {({ data }) => (
              <Windowed items={data} usualHeight={HEIGHTS[look]} isDragging={isDragging}>
                {(task, index) => (
                  <Item
                    key={task.id}
                    task={task}
                    href={drawers.hrefOf('task', task.id)}
                    index={index}
                    look={look}
                  />
                )}
              </Windowed>
            )}
          </Loaded>
          {placeholder}
          <ShowMore list={list} />
        </div>
      )}
    </Droppable>
  );
}
