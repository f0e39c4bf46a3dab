import {
  BUG_PRIORITIES,
  BUG_SEVERITIES,
  BUG_SEVERITY_LABELS,
  BUG_STATUS_LABELS,
  BUG_STATUSES,
  type BugPriority,
  type BugSeverity,
  type BugStatus,
  TASK_PRIORITY_OF,
  taskStatusOf,
} from '@contract/bugs';
import { PRIORITY_LABELS } from '@contract/priority';
import { CircleAlert, Flame, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import type { Tone } from '@/ui/Chip';
import type { Option } from '@/ui/Option';
import { PriorityIcon } from '@/ui/Priority';
import { StatusIcon } from '@/ui/Status';

const SEVERITY_ICONS: Record<BugSeverity, [LucideIcon, Tone]> = {
  TRIVIAL: [Info, 'neutral'],
  MINOR: [CircleAlert, 'info'],
  MAJOR: [TriangleAlert, 'warning'],
  CRITICAL: [Flame, 'danger'],
};

/** With `isAlone` the icon gets an accessible name, since it has no label beside it. */
export function SeverityIcon({
  severity,
  isAlone,
}: {
  severity: BugSeverity;
  isAlone?: boolean;
}): ReactNode {
  const [Icon, tone] = SEVERITY_ICONS[severity];
  if (!isAlone) return <Icon data-tone={tone} aria-hidden />;
  return (
    <Icon
      data-tone={tone}
      role="img"
      aria-label={t('{level} severity', { level: BUG_SEVERITY_LABELS[severity] })}
    />
  );
}

export function BugStatusIcon({ status }: { status: BugStatus }): ReactNode {
  return <StatusIcon status={taskStatusOf(status)} />;
}

export const BUG_STATUS_OPTIONS: Option<BugStatus>[] = BUG_STATUSES.map((value) => ({
  value,
  label: textOf(BUG_STATUS_LABELS[value]),
  icon: <BugStatusIcon status={value} />,
}));

export const SEVERITY_OPTIONS: Option<BugSeverity>[] = BUG_SEVERITIES.toReversed().map((value) => ({
  value,
  label: textOf(BUG_SEVERITY_LABELS[value]),
  icon: <SeverityIcon severity={value} />,
}));

export const BUG_PRIORITY_OPTIONS: Option<BugPriority>[] = BUG_PRIORITIES.map((value) => ({
  value,
  label: textOf(PRIORITY_LABELS[TASK_PRIORITY_OF[value]]),
  icon: <PriorityIcon priority={TASK_PRIORITY_OF[value]} />,
}));
