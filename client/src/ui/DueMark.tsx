import { type Day, formatDay, formatShortDay } from '@contract/dates';
import { Calendar, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { Chip } from './Chip';

export function DueMark({ day, isLate }: { day: Day; isLate: boolean }): ReactNode {
  return (
    <Chip
      tone={isLate ? 'danger' : 'neutral'}
      icon={isLate ? TriangleAlert : Calendar}
      title={t('Due {day}', { day: formatDay(day) })}
    >
      <span className="visually-hidden">{isLate ? t('Overdue:') : t('Due:')} </span>
      {formatShortDay(day)}
    </Chip>
  );
}

/** A date field's value, while it is overdue. */
export function OverdueDate({ day }: { day: Day }): ReactNode {
  return (
    <Chip tone="danger" icon={TriangleAlert} title={t('Overdue')}>
      {formatDay(day)}
    </Chip>
  );
}
