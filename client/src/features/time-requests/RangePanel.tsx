import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { OutcomeChip } from '@/features/decisions/Outcome';
import type { TimeRequest } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { Button } from '@/ui/Button';
import { Notice } from '@/ui/States';
import { type RequestFilter, requestPageQuery } from './queries';
import { consequencesOf, useDatesOf } from './ranges';
import { useRequestActions } from './request-actions';
import { formatTotal, formatWithWeekday, notesOf, timeOf } from './request-words';
import { Warnings } from './use-outlook';
import { useRequestHref } from './use-request-href';
import { useTimeRules } from './use-time-rules';

/** For a decider: the balance afterwards and the teammates who are away, or the overtime limits passed. */
export function Consequences({
  of: { batch_id, member_id, type },
}: {
  of: TimeRequest;
}): ReactNode {
  const filter: RequestFilter = { batch_id, member_id, type, statuses: ['PENDING'] };
  const range = useLive(requestPageQuery(filter, 1, 'ASC')).data?.data[0];
  if (!range) return null;
  return type === 'OT' ? (
    <Warnings of={range.warnings} />
  ) : (
    <Notice tone="info">
      {t('If approved: {consequences}', { consequences: consequencesOf(range) ?? '' })}
    </Notice>
  );
}

interface RangePanelProps {
  range: TimeRequest[];
  open: TimeRequest;
  /** Disables other days and deletion, which would lose the edit. */
  isEditing: boolean;
  onWithdrawn: () => void;
  children?: ReactNode;
}

/** Every day that was asked for along with the open one. */
export function RangePanel({
  range,
  open,
  isEditing,
  onWithdrawn,
  children,
}: RangePanelProps): ReactNode {
  const rules = useTimeRules();
  const actions = useRequestActions();
  const hrefOf = useRequestHref();
  const datesOf = useDatesOf();
  const removable = range.filter(rules.canDelete);

  return (
    <section className="panel" aria-label={t('The whole request')}>
      <h3>
        {datesOf(range)} · {formatTotal(range)}
      </h3>
      <ul className="range-days">
        {range.map((day) => (
          <li key={day.id} className="row" aria-current={day.id === open.id}>
            {day.id === open.id || isEditing ? (
              <span>{formatWithWeekday(day.date)}</span>
            ) : (
              <Link className="quiet-link" href={hrefOf(day)} replace>
                {formatWithWeekday(day.date)}
              </Link>
            )}
            <span className="range-day-details muted">
              {timeOf(day)}
              {notesOf([day]) !== notesOf([open]) && ` · ${notesOf([day]) || t('No note')}`}
            </span>
            <span className="row push-right time">
              <OutcomeChip of={day} />
            </span>
          </li>
        ))}
      </ul>
      {removable.length > 1 && (
        <div className="row row-wrap">
          {children}
          <Button
            disabled={isEditing}
            className="push-right"
            icon={Trash2}
            onClick={() =>
              actions.remove(
                removable,
                removable.some(({ id }) => id === open.id) ? onWithdrawn : undefined,
              )
            }
          >
            {removable.length === range.length
              ? t('Delete the whole range')
              : t('Delete the remaining {count, plural, one {# date} other {# dates}}', {
                  count: removable.length,
                })}
          </Button>
        </div>
      )}
    </section>
  );
}
