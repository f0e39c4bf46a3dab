import { DragDropContext, type DraggableLocation, type SensorAPI } from '@hello-pangea/dnd';
import { useStore } from 'jotai';
import {
  createContext,
  type ReactNode,
  useContext,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { t } from '@contract/message-text';
import type { Task } from '@/lib/api/types';
import { toast } from '@/lib/toasts';
import { useFrozen } from '@/lib/use-frozen';
import { useStableCallback } from '@/lib/use-stable-callback';
import type { Placement } from '../tasks/task-actions';
import { positionBetween } from '../tasks/optimistic-task';
import { type Planning, usePlanning } from '../tasks/use-planning';
import { useBoardView } from './board-view';
import { continueDrag, type KeyboardDrag, placeBeyondEdge } from './keyboard-drag';
import { type Lane, shownLanesAtom } from './lanes';
import { DRAG_INSTRUCTIONS } from '@/ui/StatusDragArea';

// Apart, so that a row does not render again when a drag starts, or when the board does.
const IsDraggingContext = createContext(false);
const TickContext = createContext<Planning['tick']>(() => undefined);

export const useIsDragging = (): boolean => useContext(IsDraggingContext);
export const useTick = (): Planning['tick'] => useContext(TickContext);

/** Turns a drop into one update, positioned after the card above it. */
export function DragArea({ children }: { children: ReactNode }): ReactNode {
  const { week, sort } = useBoardView();
  const planning = usePlanning(week);
  const tick = useStableCallback(planning.tick);
  const [isDragging, setIsDragging] = useState(false);
  const store = useStore();
  const keyboard = useRef<{ api?: SensorAPI; drag?: KeyboardDrag }>({});

  const shownIn = (laneId: string): { lane: Lane; tasks: Task[] } | undefined =>
    store.get(shownLanesAtom).get(laneId);
  const othersIn = (laneId: string, taskId: string): Task[] =>
    shownIn(laneId)?.tasks.filter(({ id }) => id !== taskId) ?? [];
  const inWords = (place?: DraggableLocation | null): string =>
    place
      ? t('Position {position} in {lane}', {
          position: place.index + 1,
          lane: shownIn(place.droppableId)?.lane.title ?? '',
        })
      : t('Nowhere to drop');

  const placementAt = (taskId: string, { droppableId, index }: DraggableLocation): Placement => {
    const others = othersIn(droppableId, taskId);
    const above = others[index - 1];
    return { after_id: above?.id ?? null, position: positionBetween(above, others[index]) };
  };

  const drop = (taskId: string, source: DraggableLocation, target: DraggableLocation): void => {
    const task = shownIn(source.droppableId)?.tasks.find(({ id }) => id === taskId);
    const lane = shownIn(target.droppableId)?.lane;
    const isSameLane = target.droppableId === source.droppableId;
    if (!task || !lane || (isSameLane && target.index === source.index)) return;

    const [back, placement] =
      sort.field === 'position' ? [source, target].map((place) => placementAt(taskId, place)) : [];
    if (!isSameLane)
      planning.move(task, lane.changesFor(task), { to: lane.title, placement, back });
    else if (placement) planning.update(task, {}, { placement });
    else toast(t('Sort by board order to arrange tasks by hand.'), 'error');
  };

  const crossSections = useEffectEvent((event: KeyboardEvent) => {
    const { api, drag } = keyboard.current;
    const place =
      drag && placeBeyondEdge(event.key, drag, (laneId) => othersIn(laneId, drag.taskId).length);
    if (!api || !drag || !place) return;
    event.preventDefault();
    continueDrag(api, drag.taskId, () => drop(drag.taskId, drag.source, place));
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => crossSections(event);
    window.addEventListener('keydown', listener, { capture: true });
    return () => window.removeEventListener('keydown', listener, { capture: true });
  }, []);

  return (
    <DragDropContext
      dragHandleUsageInstructions={DRAG_INSTRUCTIONS}
      sensors={[(api) => void (keyboard.current.api = api)]}
      onBeforeCapture={() => flushSync(() => setIsDragging(true))}
      onDragStart={({ draggableId, source, mode }, { announce }) => {
        keyboard.current.drag =
          mode === 'SNAP' ? { taskId: draggableId, source, at: source } : undefined;
        announce(t('Picked up. {place}.', { place: inWords(source) }));
      }}
      onDragUpdate={({ destination }, { announce }) => {
        if (keyboard.current.drag && destination) keyboard.current.drag.at = destination;
        announce(`${inWords(destination)}.`);
      }}
      onDragEnd={({ draggableId, source, destination }, { announce }) => {
        keyboard.current.drag = undefined;
        setIsDragging(false);
        announce(t('Dropped. {place}.', { place: inWords(destination ?? source) }));
        if (destination) drop(draggableId, source, destination);
      }}
    >
      <IsDraggingContext value={isDragging}>
        <TickContext value={tick}>{children}</TickContext>
      </IsDraggingContext>
      {planning.dialogs}
    </DragDropContext>
  );
}

export const useFrozenWhileDragging = <Value,>(value: Value): Value =>
  useFrozen(value, useIsDragging());
