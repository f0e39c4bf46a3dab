import { type ReactNode } from 'react';
import { Link } from 'wouter';
import { type Day, formatShortDay, formatWeekday, weekdayOf } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { sumOf } from '@contract/numbers';
import { recordPath } from '@contract/pages';
import { TIMESHEET_STATUS_LABELS, type TimesheetStatus } from '@contract/timesheets';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { Chip, type Tone } from '@/ui/Chip';
import type { Timesheet } from './queries';

const TONES: Record<TimesheetStatus, Tone> = {
  OPEN: 'neutral',
  SUBMITTED: 'info',
  APPROVED: 'success',
  REJECTED: 'warning',
};

export function SheetStatus({ status }: { status: TimesheetStatus }): ReactNode {
  return <Chip tone={TONES[status]}>{textOf(TIMESHEET_STATUS_LABELS[status])}</Chip>;
}

export const nameOfWork = (record: Schemas['WorkedRecord'] | null): string =>
  record ? `${record.prefix_code} ${record.name}` : t('Other work in the project');

/** A link while the task or the bug is still in the project. */
export function WorkName({ project_id, record }: Schemas['WeekRow']): ReactNode {
  if (!record) return <span className="truncate">{nameOfWork(record)}</span>;
  const name = (
    <>
      <span className="muted small">{record.prefix_code}</span> {record.name}
    </>
  );
  return record.is_gone ? (
    <span className="truncate muted" title={t('Deleted, or moved to another project')}>
      {name}
    </span>
  ) : (
    <Link
      className="truncate quiet-link"
      title={record.name}
      href={recordPath(record.kind, { id: record.id, project_id })}
    >
      {name}
    </Link>
  );
}

export const nameOfDay = (date: Day): string =>
  `${formatWeekday(weekdayOf(date), 'short')} ${formatShortDay(date)}`;

export const hoursIn = (items: { hours: number }[]): number =>
  sumOf(items.map(({ hours }) => hours));

export const hoursAgainstPlan = ({
  hours,
  allocated_hours,
}: Pick<Timesheet, 'hours' | 'allocated_hours'>): string =>
  allocated_hours > 0
    ? t('{worked} of {planned} planned', {
        worked: formatHours(hours),
        planned: formatHours(allocated_hours),
      })
    : formatHours(hours);
