import { BUG_STATUS_LABELS, BUG_STATUSES, type BugStatus } from '@contract/bugs';
import {
  DragDropContext,
  Draggable,
  type DraggableLocation,
  Droppable,
  type DropResult,
} from '@hello-pangea/dnd';
import { memo, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Bug } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import type { LiveListResult } from '@/lib/live/hooks';

import { useHeld } from '@/lib/use-held';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Skeleton } from '@/ui/States';
import { Windowed } from '@/ui/Windowed';
import { useBugActions, useCanEditBug } from './bug-actions';
import { BugStatusIcon } from './bug-looks';
import { type BugLanes, bugsIn } from './bug-view';
import { BugCard } from './BugCard';

/** Memoised, so that a push draws one card again and not the whole board. */
const Item = memo(function Item({
  bug,
  href,
  index,
}: {
  bug: Bug;
  href: string;
  index: number;
}): ReactNode {
  return (
    <Draggable draggableId={bug.id} index={index} isDragDisabled={!useCanEditBug(bug)}>
      {(drag) => <BugCard bug={bug} href={href} drag={drag} />}
    </Draggable>
  );
});

const CARD_HEIGHT = 88;

interface ColumnProps {
  status: BugStatus;
  list: LiveListResult<Bug>;
  isDragging: boolean;
}

function Column({ status, list, isDragging }: ColumnProps): ReactNode {
  const drawers = useDrawers();
  const title = BUG_STATUS_LABELS[status];
  return (
    <section className="column" aria-label={title}>
      <div className="lane-heading row">
        <BugStatusIcon status={status} />
        <h2 className="truncate">{title}</h2>
        <span className="muted">{list.data?.total}</span>
      </div>
      <Droppable droppableId={status}>
        {({ innerRef, droppableProps, placeholder }, { isDraggingOver }) => (
          <div ref={innerRef} className="lane-tasks" data-over={isDraggingOver} {...droppableProps}>
            <Loaded from={list} skeleton={<Skeleton rows={2} height={CARD_HEIGHT} />}>
              {({ data }) => (
                <Windowed items={data} usualHeight={CARD_HEIGHT} isDragging={isDragging}>
                  {(bug, index) => (
                    <Item
                      key={bug.id}
                      bug={bug}
                      index={index}
                      href={drawers.hrefOf('bug', bug.id)}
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
    </section>
  );
}

const titleOf = (place?: DraggableLocation | null): string =>
  BUG_STATUS_LABELS[place?.droppableId as BugStatus] ?? 'Nowhere to drop';

/** A drop sets the status. Within a column, the chosen sort decides the order. */
export function BugBoard({ lanes: liveLanes }: { lanes: BugLanes }): ReactNode {
  const bugs = useBugActions();
  const [isDragging, setIsDragging] = useState(false);
  const lanes = useHeld(liveLanes, isDragging);

  const drop = ({ draggableId, destination }: DropResult): void => {
    const bug = bugsIn(lanes).find(({ id }) => id === draggableId);
    const status = BUG_STATUSES.find((each) => each === destination?.droppableId);
    if (bug && status && status !== bug.status)
      bugs.changeUndoably(
        [bug],
        { status },
        `${bug.prefix_code} has been moved to ${titleOf(destination)}.`,
      );
  };

  return (
    <DragDropContext
      onBeforeCapture={() => flushSync(() => setIsDragging(true))}
      onDragStart={({ source }, { announce }) => announce(`Picked up. ${titleOf(source)}.`)}
      onDragUpdate={({ destination }, { announce }) => announce(`${titleOf(destination)}.`)}
      onDragEnd={(result, { announce }) => {
        setIsDragging(false);
        announce(`Dropped. ${titleOf(result.destination ?? result.source)}.`);
        drop(result);
      }}
    >
      <div className="kanban bug-board" role="group" aria-label="Bugs by status" tabIndex={0}>
        {BUG_STATUSES.map((status) => (
          <Column key={status} status={status} list={lanes[status]} isDragging={isDragging} />
        ))}
      </div>
    </DragDropContext>
  );
}
