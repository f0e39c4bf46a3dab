import { BLOCKER_STATUS_LABELS, BLOCKER_STATUSES, type BlockerStatus } from '@contract/blockers';
import type { Day } from '@contract/dates';
import type { TaskStatus } from '@contract/tasks';
import { OctagonAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { textOf } from '@contract/message-text';
import type { Blocker } from '@/lib/api/types';
import type { Option } from '@/ui/Option';
import { StatusIcon } from '@/ui/Status';

const LIKE_TASK: Record<BlockerStatus, TaskStatus> = {
  '10CREATED': 'TO_DO',
  '20IN_PROGRESS': 'IN_PROGRESS',
  '30COMPLETED': 'COMPLETED',
};

export function BlockerStatusIcon({ status }: { status: BlockerStatus }): ReactNode {
  return <StatusIcon status={LIKE_TASK[status]} />;
}

export function BlockerIcon(): ReactNode {
  return <OctagonAlert data-tone="danger" aria-hidden />;
}

export const BLOCKER_STATUS_OPTIONS: Option<BlockerStatus>[] = BLOCKER_STATUSES.map((value) => ({
  value,
  label: textOf(BLOCKER_STATUS_LABELS[value]),
  icon: <BlockerStatusIcon status={value} />,
}));

export const isBlockerLate = (
  { status, expected_solve_date }: Pick<Blocker, 'status' | 'expected_solve_date'>,
  today: Day,
): boolean => status !== '30COMPLETED' && expected_solve_date < today;
