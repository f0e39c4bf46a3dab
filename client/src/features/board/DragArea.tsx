import { DragDropContext, type DropResult } from '@hello-pangea/dnd';
import { createContext, type ReactNode, useContext, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Task } from '@/lib/api/types';
import { toast } from '@/lib/toasts';
import { positionBetween } from '../tasks/task-guess';
import { type Planning, usePlanning } from '../tasks/use-planning';
import { useBoardView } from './board-view';
import type { Lane } from './lanes';

interface Dragging {
  isDragging: boolean;
  /** What each lane shows, by its id. Lanes keep it up to date. */
  shown: Map<string, { lane: Lane; tasks: Task[] }>;
  tick: Planning['tick'];
}

const DraggingContext = createContext<Dragging | null>(null);

export function useDragging(): Dragging {
  const dragging = useContext(DraggingContext);
  if (!dragging) throw new Error('A lane belongs inside a DragArea');
  return dragging;
}

/** Turns a drop, by mouse, touch or keyboard, into one change that names the card above it. */
export function DragArea({ children }: { children: ReactNode }): ReactNode {
  const { week, sort } = useBoardView();
  const planning = usePlanning(week);
  const [isDragging, setIsDragging] = useState(false);
  const [shown] = useState<Dragging['shown']>(() => new Map());

  const drop = ({ source, destination, draggableId }: DropResult): void => {
    setIsDragging(false);
    const task = shown.get(source.droppableId)?.tasks.find(({ id }) => id === draggableId);
    const target = destination && shown.get(destination.droppableId);
    if (!task || !destination || !target) return;

    const isSameLane = destination.droppableId === source.droppableId;
    if (isSameLane && destination.index === source.index) return;
    const changes = isSameLane ? {} : target.lane.changesFor(task);
    if (sort.field !== 'position') {
      return isSameLane
        ? toast('Sort by board order to arrange tasks by hand.', 'error')
        : planning.update(task, changes);
    }

    const others = target.tasks.filter(({ id }) => id !== task.id);
    const above = others[destination.index - 1];
    planning.update(task, changes, {
      after_id: above?.id ?? null,
      position: positionBetween(above, others[destination.index]),
    });
  };

  return (
    <DragDropContext onBeforeCapture={() => flushSync(() => setIsDragging(true))} onDragEnd={drop}>
      <DraggingContext value={{ isDragging, shown, tick: planning.tick }}>
        {children}
      </DraggingContext>
      {planning.goalPicker}
    </DragDropContext>
  );
}

/** Holds a value still while a card is in the air, since the drag library measures only once. */
export function useStillWhileDragging<Value>(value: Value): Value {
  const { isDragging } = useDragging();
  const [held, setHeld] = useState<{ value: Value }>();
  if (isDragging && !held) setHeld({ value });
  if (!isDragging && held) setHeld(undefined);
  return isDragging && held ? held.value : value;
}
