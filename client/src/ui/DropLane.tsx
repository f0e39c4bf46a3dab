import { Droppable } from '@hello-pangea/dnd';
import type { ReactNode } from 'react';
import type { LiveListResult } from '@/lib/live/hooks';
import { ShowMore } from './ShowMore';
import { Loaded, Skeleton } from './States';
import { Windowed } from './Windowed';

const HEIGHTS = { card: 88, row: 30 };
export type LaneLayout = keyof typeof HEIGHTS;

interface DropLaneProps<Item> {
  id: string;
  list: LiveListResult<Item>;
  layout?: LaneLayout;
  isDragging: boolean;
  /** One draggable element for each item. */
  children: (item: Item, index: number) => ReactNode;
}

/** The cards of a column, or the rows of a section: a list of any length that takes drops. */
export function DropLane<Item extends { id: string }>({
  id,
  list,
  layout = 'card',
  isDragging,
  children,
}: DropLaneProps<Item>): ReactNode {
  return (
    <Droppable droppableId={id}>
      {({ innerRef, droppableProps, placeholder }, { isDraggingOver }) => (
        <div ref={innerRef} className="lane-tasks" data-over={isDraggingOver} {...droppableProps}>
          <Loaded from={list} skeleton={<Skeleton rows={2} height={HEIGHTS[layout]} />}>
            {({ data }) => (
              <Windowed items={data} usualHeight={HEIGHTS[layout]} isDragging={isDragging}>
                {children}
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
