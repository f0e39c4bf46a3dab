import { isOverdue, TASK_STATUS_LABELS } from '@contract/tasks';
import { GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { classes } from '@/lib/format';
import { useIsGlowing } from '@/lib/live/glow';
import { useStudio } from '@/lib/studio';
import { AvatarGroup } from '@/ui/Avatar';
import { PriorityIcon } from '@/ui/Priority';
import { StatusIcon } from '@/ui/Status';
import { useProject } from '../projects/project-context';
import type { TaskItemProps } from './TaskCard';
import { DeadlineMark, DetailMarks, TaskCheckbox } from './TaskMarks';
import type { Planning } from './use-planning';
import './TaskRow.css';

export function TaskRow({
  task,
  href,
  drag,
  onTick,
}: TaskItemProps & { onTick: Planning['tick'] }): ReactNode {
  const { today } = useStudio();
  const { canWork } = useProject();
  return (
    <div
      ref={drag?.innerRef}
      className={classes('task-row row', useIsGlowing(task.id) && 'glowing')}
      data-overdue={isOverdue(task, today)}
      {...drag?.draggableProps}
    >
      {drag?.dragHandleProps && (
        <span className="task-grip" aria-label={`Move ${task.name}`} {...drag.dragHandleProps}>
          <GripVertical aria-hidden />
        </span>
      )}
      <TaskCheckbox task={task} disabled={!canWork} onTick={onTick} />
      <Link href={href} className="task-row-link row">
        <PriorityIcon priority={task.priority} isAlone />
        <span className="task-code muted small wide-only">{task.prefix_code}</span>
        <span className={classes('task-name truncate', task.status === 'COMPLETED' && 'muted')}>
          {task.name}
        </span>
        <span className="task-row-details row wide-only">
          <DetailMarks task={task} />
        </span>
        <DeadlineMark task={task} />
        <span className="task-row-status row muted small" title={TASK_STATUS_LABELS[task.status]}>
          <StatusIcon status={task.status} />
          <span>{TASK_STATUS_LABELS[task.status]}</span>
        </span>
        <span className="task-row-people">
          <AvatarGroup people={task.assignees} most={2} />
        </span>
      </Link>
    </div>
  );
}
