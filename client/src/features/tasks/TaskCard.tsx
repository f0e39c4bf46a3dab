import type { DraggableProvided } from '@hello-pangea/dnd';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { isOverdue } from '@contract/tasks';
import type { Task } from '@/lib/api/types';
import { classes } from '@/lib/format';
import { useGlowClass } from '@/lib/live/glow';
import { useStudio } from '@/lib/studio';
import { AvatarGroup } from '@/ui/Avatar';
import { PriorityIcon } from '@/ui/Priority';
import { SelectMark } from '@/ui/SelectMark';
import { DeadlineMark, DetailMarks } from './TaskMarks';
import '@/ui/WorkCard.css';
import { closedClassOf } from '@/ui/Status';

export interface TaskItemProps {
  task: Task;
  href: string;
  drag?: DraggableProvided;
}

export function TaskCard({
  task,
  href,
  drag,
  children,
}: TaskItemProps & { children?: ReactNode }): ReactNode {
  const { today } = useStudio();
  return (
    <Link
      href={href}
      ref={drag?.innerRef}
      className={useGlowClass(task.id, 'work-card')}
      data-card-id={task.id}
      data-overdue={isOverdue(task, today)}
      {...drag?.draggableProps}
      {...drag?.dragHandleProps}
      role={undefined}
    >
      <SelectMark id={task.id} />
      <span className="work-card-top row">
        <PriorityIcon priority={task.priority} isAlone />
        <span className="work-code">{task.prefix_code}</span>
        {task.week_goal && <span className="truncate">· {task.week_goal.name}</span>}
        <AvatarGroup people={task.assignees} />
      </span>
      <span className={classes('work-name', closedClassOf(task))}>{task.name}</span>
      {children}
      <span className="work-marks row row-wrap">
        <DeadlineMark task={task} />
        <DetailMarks task={task} />
      </span>
    </Link>
  );
}
