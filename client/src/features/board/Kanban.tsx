import { TASK_STATUSES, type TaskStatus } from '@contract/tasks';
import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '@contract/message-text';
import { IconButton } from '@/ui/Button';
import { Composer } from '@/ui/fields/InlineAdd';
import { KanbanColumn } from '@/ui/ListSection';
import { StatusIcon } from '@/ui/Status';
import { useProject } from '../projects/project-context';
import { TaskCard } from '../tasks/TaskCard';
import { useBoardView } from './board-view';
import { hasLastingLane, startOnOpenWork, statusLane } from './lanes';
import { LaneTasks } from './LaneTasks';
import { useLane } from './use-lane';
import { useLaneComposer } from './use-lane-composer';

function Column({ status }: { status: TaskStatus }): ReactNode {
  const { project, canWork, seesBacklog } = useProject();
  const lane = statusLane(status, useBoardView());
  const list = useLane(lane);
  const composer = useLaneComposer(lane, { first: list.data?.data[0] });
  const [isAdding, setIsAdding] = useState(false);
  const addButton = useRef<HTMLButtonElement>(null);
  const stopAdding = (): void => {
    setIsAdding(false);
    addButton.current?.focus();
  };
  if (!hasLastingLane(status, project.extra_statuses, seesBacklog) && !list.data?.total)
    return null;

  const addLabel = t('Add a task to {lane}', { lane: lane.title });
  const add = canWork && status !== 'CANCELLED' && (
    <IconButton
      ref={addButton}
      icon={Plus}
      label={addLabel}
      className="push-right"
      onClick={() => setIsAdding(!isAdding)}
    />
  );
  return (
    <KanbanColumn
      title={lane.title}
      icon={<StatusIcon status={status} />}
      total={list.data?.total}
      tools={add}
    >
      {canWork && isAdding && <Composer label={addLabel} onClose={stopAdding} {...composer} />}
      <LaneTasks lane={lane} list={list} layout="card" Shape={TaskCard} />
    </KanbanColumn>
  );
}

export function Kanban(): ReactNode {
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => startOnOpenWork(board.current), []);

  return (
    <div ref={board} className="kanban">
      {TASK_STATUSES.map((status) => (
        <Column key={status} status={status} />
      ))}
    </div>
  );
}
