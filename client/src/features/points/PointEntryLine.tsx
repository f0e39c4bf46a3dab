import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { quantityOf, sumOf } from '@contract/numbers';
import { sharePercent } from '@contract/points';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { Chip } from '@/ui/Chip';
import type { PointEntry } from './queries';
import { type ShareHref, ShareList } from './ShareList';
import { reasonForStreak, Streak } from './Streak';

function explanationOf(working: Schemas['Working'], multiplier: number): string {
  const { earned, unconfirmed_hours, capacity, due_hours, on_time_hours, items } = working;
  if (working.has_other_work)
    return t('Work in projects that you cannot see counted in this week.');

  if (capacity === 0)
    return t('This week had no work hours, so it earns nothing and the streak stands.');

  const reason = reasonForStreak(multiplier);
  const cap = earned > capacity ? `, capped at the week's capacity of ${capacity}` : '';
  const late = items.some(({ is_late }) => is_late) ? ', with late work at half' : '';
  return [
    `Completed work earned ${quantityOf(earned, 'point')}${late}${cap}.`,
    unconfirmed_hours > 0 &&
      `${formatHours(unconfirmed_hours)} had not been confirmed, and counted neither for points nor as on time.`,
    due_hours > 0
      ? `${on_time_hours} of ${formatHours(due_hours)} due were on time (${sharePercent(on_time_hours, due_hours)}%).`
      : t('Nothing was due, so the multiplier stands.'),
    due_hours > 0 && reason && `${reason}: ×${multiplier}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const raisesMultiplier = ({ base, multiplier, points }: PointEntry): boolean =>
  Math.abs(points - base * multiplier) > 0.015;

function furtherExplanationOf(entry: PointEntry, working: Schemas['Working']): string {
  if (working.items.length === 0 && !working.has_other_work)
    return `${entry.confirmed_by?.name} confirmed hours of an earlier week, which raised this week's multiplier to ×${entry.multiplier}.`;
  const hours = formatHours(sumOf(working.items.map((item) => item.hours)));
  return [
    `${entry.confirmed_by?.name} confirmed ${working.has_other_work ? 'hours' : hours} after the week was posted.`,
    entry.base < working.earned && `The week is capped at its capacity of ${working.capacity}.`,
    raisesMultiplier(entry) &&
      `That also raised the whole week's multiplier to ×${entry.multiplier}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function textOf(entry: PointEntry): string {
  const { working, multiplier, reason, adjusted_by, confirmed_by } = entry;
  if (!working) return `${adjusted_by?.name}: ${reason}`;
  return confirmed_by ? furtherExplanationOf(entry, working) : explanationOf(working, multiplier);
}

interface PointEntryLineProps {
  entry: PointEntry;
  isOpen: boolean;
  hrefOf?: ShareHref;
}

export function PointEntryLine({ entry, isOpen, hrefOf }: PointEntryLineProps): ReactNode {
  const { week_time_id, base, multiplier, points, working, reason, confirmed_by } = entry;
  return (
    <details className="point-entry" open={isOpen}>
      <summary className="row">
        <span className="time">{weekOf(week_time_id).label}</span>
        {working && !confirmed_by ? (
          <Streak multiplier={multiplier} />
        ) : (
          <Chip>{working ? t('Confirmed') : t('Adjustment')}</Chip>
        )}
        <span className="muted small truncate push-right">
          {working ? !raisesMultiplier(entry) && `${base} × ${multiplier}` : reason}
        </span>
        <strong>
          {points > 0 && '+'}
          {points.toFixed(2)}
        </strong>
        <ChevronRight className="fold-mark muted" aria-hidden />
      </summary>
      <p className="muted">{textOf(entry)}</p>
      {working && <ShareList shares={working.items} hrefOf={hrefOf} />}
    </details>
  );
}
