import { BUG_STATUS_LABELS, BUG_STATUSES, type BugStatus } from '@contract/bugs';
import { Draggable } from '@hello-pangea/dnd';
import { memo, type ReactNode, useState } from 'react';
import { t, textOf, textsOf } from '@contract/message-text';
import type { Bug } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import type { LiveListResult } from '@/lib/live/hooks';
import { useFrozen } from '@/lib/use-frozen';
import { DropLane } from '@/ui/DropLane';
import { KanbanColumn } from '@/ui/ListSection';
import { StatusDragArea } from '@/ui/StatusDragArea';
import { useBugActions, useCanEditBug } from './bug-actions';
import { BugStatusIcon } from './bug-icons';
import { type BugLanes, bugsIn } from './bug-view';
import { BugCard } from './BugCard';

/** Memoised, so that a push re-renders one card and not the whole board. */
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

interface ColumnProps {
  status: BugStatus;
  list: LiveListResult<Bug>;
  isDragging: boolean;
}

function Column({ status, list, isDragging }: ColumnProps): ReactNode {
  const drawers = useDrawers();
  if (status === 'CANCELLED' && !list.data?.total) return null;
  return (
    <KanbanColumn
      title={textOf(BUG_STATUS_LABELS[status])}
      icon={<BugStatusIcon status={status} />}
      total={list.data?.total}
    >
      <DropLane id={status} list={list} isDragging={isDragging}>
        {(bug, index) => (
          <Item key={bug.id} bug={bug} index={index} href={drawers.hrefOf('bug', bug.id)} />
        )}
      </DropLane>
    </KanbanColumn>
  );
}

export function BugBoard({ lanes: liveLanes }: { lanes: BugLanes }): ReactNode {
  const bugs = useBugActions();
  const [isDragging, setIsDragging] = useState(false);
  const lanes = useFrozen(liveLanes, isDragging);

  const move = (id: string, status: BugStatus): void => {
    const bug = bugsIn(lanes).find((each) => each.id === id);
    if (!bug) return;
    const message = t('{code} has been moved to {lane}.', {
      code: bug.prefix_code,
      lane: BUG_STATUS_LABELS[status],
    });
    bugs.changeUndoably([bug], { status }, message);
  };

  return (
    <StatusDragArea
      titles={textsOf(BUG_STATUS_LABELS)}
      onDrag={(id) => setIsDragging(!!id)}
      onMove={move}
    >
      <div className="kanban bug-board" role="group" aria-label={t('Bugs by status')} tabIndex={0}>
        {BUG_STATUSES.map((status) => (
          <Column key={status} status={status} list={lanes[status]} isDragging={isDragging} />
        ))}
      </div>
    </StatusDragArea>
  );
}
