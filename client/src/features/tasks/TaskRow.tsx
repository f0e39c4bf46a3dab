import { isOverdue, TASK_STATUS_LABELS } from '@contract/tasks';
import { GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t, textOf } from '@contract/message-text';
import { classes } from '@/lib/format';
import { useGlowClass } from '@/lib/live/glow';
import { useStudio } from '@/lib/studio';
import { AvatarGroup } from '@/ui/Avatar';
import { RowStatus } from '@/ui/ListSection';
import { PriorityIcon } from '@/ui/Priority';
import { SelectMark } from '@/ui/SelectMark';
import { closedClassOf, StatusIcon } from '@/ui/Status';
import { useProject } from '../projects/project-context';
import type { TaskItemProps } from './TaskCard';
import { DeadlineMark, DetailMarks, TaskCheckbox } from './TaskMarks';
import type { Planning } from './use-planning';
import '@/ui/WorkRow.css';

export function TaskRow({
  task,
  href,
  drag,
  onTick,
  note,
}: TaskItemProps & { onTick: Planning['tick']; note?: string }): ReactNode {
  const { today } = useStudio();
  const { canWork } = useProject();
  return (
    <div
      ref={drag?.innerRef}
      className={useGlowClass(task.id, 'work-row row')}
      data-card-id={task.id}
      data-overdue={isOverdue(task, today)}
      {...drag?.draggableProps}
    >
      {drag?.dragHandleProps && (
        <span
          className="work-grip"
          aria-label={t('Move {name}', { name: task.name })}
          {...drag.dragHandleProps}
        >
          <GripVertical aria-hidden />
        </span>
      )}
      <SelectMark id={task.id} />
      <TaskCheckbox task={task} disabled={!canWork} onTick={onTick} />
      <Link href={href} className="work-row-link row">
        <PriorityIcon priority={task.priority} isAlone />
        <span className="work-code muted small wide-only">{task.prefix_code}</span>
        <span className={classes('work-name truncate', closedClassOf(task))}>{task.name}</span>
        {note && <span className="work-row-note truncate muted small">{note}</span>}
        <span className="work-row-details row wide-only">
          <DetailMarks task={task} />
        </span>
        <span className="work-row-marks row">
          <DeadlineMark task={task} />
          <RowStatus
            icon={<StatusIcon status={task.status} />}
            label={textOf(TASK_STATUS_LABELS[task.status])}
          />
          <span className="work-row-people">
            <AvatarGroup people={task.assignees} most={2} />
          </span>
        </span>
      </Link>
    </div>
  );
}
