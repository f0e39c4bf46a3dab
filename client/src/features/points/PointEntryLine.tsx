import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { weekOf } from '@contract/dates';
import { quantityOf } from '@contract/numbers';
import { sharePercent } from '@contract/points';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { Chip } from '@/ui/Chip';
import type { PointEntry } from './queries';
import { type ShareHref, ShareList } from './ShareList';
import { reasonForStreak, Streak } from './Streak';

function explanationOf(working: Schemas['Working'], multiplier: number): string {
  const { earned, capacity, due_hours, on_time_hours, items } = working;
  if (working.has_other_work) return 'Work in projects that you cannot see counted in this week.';

  const reason = reasonForStreak(multiplier);
  const cap = earned > capacity ? `, capped at the week's capacity of ${capacity}` : '';
  const late = items.some(({ is_late }) => is_late) ? ', with late work at half' : '';
  return [
    `Completed work earned ${quantityOf(earned, 'point')}${late}${cap}.`,
    due_hours > 0
      ? `${on_time_hours} of ${formatHours(due_hours)} due were on time (${sharePercent(on_time_hours, due_hours)}%).`
      : 'Nothing was due, so the multiplier stands.',
    due_hours > 0 && reason && `${reason}: ×${multiplier}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

interface PointEntryLineProps {
  entry: PointEntry;
  isOpen: boolean;
  hrefOf?: ShareHref;
}

export function PointEntryLine({ entry, isOpen, hrefOf }: PointEntryLineProps): ReactNode {
  const { week_time_id, base, multiplier, points, working, reason, adjusted_by } = entry;
  return (
    <details className="point-entry" open={isOpen}>
      <summary className="row">
        <span className="time">{weekOf(week_time_id).label}</span>
        {working ? <Streak multiplier={multiplier} /> : <Chip>Adjustment</Chip>}
        <span className="muted small truncate push-right">
          {working ? `${base} × ${multiplier}` : reason}
        </span>
        <strong>
          {points > 0 && '+'}
          {points.toFixed(2)}
        </strong>
        <ChevronRight className="muted" aria-hidden />
      </summary>
      <p className="muted">
        {working ? explanationOf(working, multiplier) : `${adjusted_by?.name}: ${reason}`}
      </p>
      {working && <ShareList shares={working.items} hrefOf={hrefOf} />}
    </details>
  );
}
