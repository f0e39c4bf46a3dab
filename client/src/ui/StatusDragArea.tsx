import { DragDropContext, type DraggableLocation } from '@hello-pangea/dnd';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { t } from '@contract/message-text';

export const DRAG_INSTRUCTIONS = t(
  'Press Space to pick the card up. Move it with the arrow keys, then press Space to drop it or Escape to cancel.',
);

interface StatusDragAreaProps<Status extends string> {
  /** Each column's title, by the status that is its lane's id. */
  titles: Record<Status, string>;
  /** Called with a card's id just before it is lifted, and with nothing once it is put down. */
  onDrag: (id?: string) => void;
  onMove: (id: string, status: Status) => void;
  children: ReactNode;
}

/** For a kanban whose columns sort themselves, so that a drop changes only the status. */
export function StatusDragArea<Status extends string>({
  titles,
  onDrag,
  onMove,
  children,
}: StatusDragAreaProps<Status>): ReactNode {
  const titleOf = (place?: DraggableLocation | null): string =>
    place ? titles[place.droppableId as Status] : t('Nowhere to drop');

  return (
    <DragDropContext
      dragHandleUsageInstructions={DRAG_INSTRUCTIONS}
      onBeforeCapture={({ draggableId }) => flushSync(() => onDrag(draggableId))}
      onDragStart={({ source }, { announce }) =>
        announce(t('Picked up. {place}.', { place: titleOf(source) }))
      }
      onDragUpdate={({ destination }, { announce }) => announce(`${titleOf(destination)}.`)}
      onDragEnd={({ draggableId, source, destination }, { announce }) => {
        onDrag();
        announce(t('Dropped. {place}.', { place: titleOf(destination ?? source) }));
        if (destination && destination.droppableId !== source.droppableId)
          onMove(draggableId, destination.droppableId as Status);
      }}
    >
      {children}
    </DragDropContext>
  );
}
