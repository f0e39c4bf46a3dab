import { isClosedWork, isCancelled, TASK_STATUS_LABELS, type TaskStatus } from '@contract/tasks';
import {
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CirclePause,
  CircleX,
  Eye,
  FlaskConical,
  type LucideIcon,
  Rocket,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { textOf } from '@contract/message-text';
import type { Tone } from './Chip';
import type { Option } from './Option';
import { classes } from '@/lib/format';

const ICONS: Record<TaskStatus, [LucideIcon, Tone]> = {
  BACKLOG: [CircleDashed, 'neutral'],
  TO_DO: [Circle, 'neutral'],
  IN_PROGRESS: [CircleDot, 'warning'],
  IN_REVIEW: [Eye, 'brand'],
  STAGING: [FlaskConical, 'info'],
  PRODUCTION: [Rocket, 'brand'],
  PENDING: [CirclePause, 'danger'],
  COMPLETED: [CircleCheck, 'success'],
  CANCELLED: [CircleX, 'neutral'],
};

/** Goals use three of the same statuses as tasks. */
export function StatusIcon({ status }: { status: TaskStatus }): ReactNode {
  const [Icon, tone] = ICONS[status];
  return <Icon data-tone={tone} aria-hidden />;
}

/** For the name of a task or a bug. */
export const closedClassOf = (work: { status: string }): string | false =>
  isClosedWork(work) && classes('muted', isCancelled(work) && 'cancelled');

export function statusOptions<Status extends TaskStatus>(
  statuses: readonly Status[],
): Option<Status>[] {
  return statuses.map((status) => ({
    value: status,
    label: textOf(TASK_STATUS_LABELS[status]),
    icon: <StatusIcon status={status} />,
  }));
}
