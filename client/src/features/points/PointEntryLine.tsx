import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { formatNumber, sumOf } from '@contract/numbers';
import { sharePercent } from '@contract/points';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { Chip } from '@/ui/Chip';
import { formatPoints } from './format-points';
import type { PointEntry } from './queries';
import { type ShareHref, ShareList } from './ShareList';
import { reasonForStreak, Streak } from './Streak';

function earningOf({ earned, capacity, items }: Schemas['Working']): string {
  const points = t('{count, plural, one {# point} other {# points}}', { count: earned });
  const hasLateWork = items.some(({ is_late }) => is_late);
  if (earned <= capacity)
    return hasLateWork
      ? t('Completed work earned {points}, with late work at half.', { points })
      : t('Completed work earned {points}.', { points });
  return hasLateWork
    ? t(
        "Completed work earned {points}, with late work at half, capped at the week's capacity of {capacity}.",
        { points, capacity },
      )
    : t("Completed work earned {points}, capped at the week's capacity of {capacity}.", {
        points,
        capacity,
      });
}

function explanationOf(working: Schemas['Working'], multiplier: number): string {
  const { unconfirmed_hours, capacity, due_hours, on_time_hours } = working;
  if (working.has_other_work)
    return t('Work in projects that you cannot see counted in this week.');

  if (capacity === 0)
    return t('This week had no work hours, so it earns nothing and the streak stands.');

  const reason = reasonForStreak(multiplier);
  return [
    earningOf(working),
    unconfirmed_hours > 0 &&
      t('{hours} had not been confirmed, and counted neither for points nor as on time.', {
        hours: formatHours(unconfirmed_hours),
      }),
    due_hours > 0
      ? t('{onTime} of {due} due were on time ({percent}%).', {
          onTime: on_time_hours,
          due: formatHours(due_hours),
          percent: sharePercent(on_time_hours, due_hours) ?? 0,
        })
      : t('Nothing was due, so the multiplier stands.'),
    due_hours > 0 && reason && `${reason}: ×${formatNumber(multiplier)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const raisesMultiplier = ({ base, multiplier, points }: PointEntry): boolean =>
  Math.abs(points - base * multiplier) > 0.015;

function furtherExplanationOf(entry: PointEntry, working: Schemas['Working']): string {
  const { multiplier } = entry;
  const name = entry.confirmed_by?.name ?? '';
  if (working.items.length === 0 && !working.has_other_work)
    return t(
      "{name} confirmed hours of an earlier week, which raised this week's multiplier to ×{multiplier}.",
      { name, multiplier },
    );
  const hours = formatHours(sumOf(working.items.map((item) => item.hours)));
  return [
    working.has_other_work
      ? t('{name} confirmed hours after the week was posted.', { name })
      : t('{name} confirmed {hours} after the week was posted.', { name, hours }),
    entry.base < working.earned &&
      t('The week is capped at its capacity of {capacity}.', { capacity: working.capacity }),
    raisesMultiplier(entry) &&
      t("That also raised the whole week's multiplier to ×{multiplier}.", { multiplier }),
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
          {working
            ? !raisesMultiplier(entry) && `${formatNumber(base)} × ${formatNumber(multiplier)}`
            : reason}
        </span>
        <strong>
          {points > 0 && '+'}
          {formatPoints(points)}
        </strong>
        <ChevronRight className="fold-mark muted" aria-hidden />
      </summary>
      <p className="muted">{textOf(entry)}</p>
      {working && <ShareList shares={working.items} hrefOf={hrefOf} />}
    </details>
  );
}
