import type { DraggableLocation, SensorAPI } from '@hello-pangea/dnd';

const SPACE_KEY_CODE = 32;
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

export interface KeyboardDrag {
  taskId: string;
  source: DraggableLocation;
  at: DraggableLocation;
}

/**
 * The section that an arrow key leads to from the edge of this one. The drag library only crosses
 * between lanes that are side by side.
 */
export function placeBeyondEdge(
  key: string,
  { at }: KeyboardDrag,
  lengthOf: (laneId: string) => number,
): DraggableLocation | undefined {
  const step = STEPS[key];
  if (!step || at.index !== (step < 0 ? 0 : lengthOf(at.droppableId))) return undefined;

  const laneIds = [...document.querySelectorAll<HTMLElement>('.list-section .lane-tasks')].map(
    (lane) => lane.dataset.rfdDroppableId,
  );
  const droppableId = laneIds[laneIds.indexOf(at.droppableId) + step];
  return droppableId ? { droppableId, index: step < 0 ? lengthOf(droppableId) : 0 } : undefined;
}

/** Ends the drag, lets `move` put the task in its next section, and picks it up again there. */
export function continueDrag(api: SensorAPI, taskId: string, move: () => void): void {
  api.tryReleaseLock();
  requestAnimationFrame(() => {
    move();
    setTimeout(() => {
      if (document.querySelector('.modal')) return;
      const handle = document.querySelector<HTMLElement>(
        `[data-rfd-drag-handle-draggable-id="${taskId}"]`,
      );
      handle?.focus();
      handle?.dispatchEvent(
        new KeyboardEvent('keydown', { keyCode: SPACE_KEY_CODE, bubbles: true, cancelable: true }),
      );
    }, 50);
  });
}
