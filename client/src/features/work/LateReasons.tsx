import { CornerDownRight, OctagonAlert, TriangleAlert, UserRoundX } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { Chip } from '@/ui/Chip';
import type { WorkItem } from './queries';

function absenceInWords({
  member: { name },
  days,
  has_left,
  is_away_today,
}: WorkItem['absences'][number]): string {
  if (has_left) return t('{name} has left', { name });
  return is_away_today
    ? t('{name} is off today, {days, plural, one {# day} other {# days}} so far', { name, days })
    : t('{name} was off for {days, plural, one {# day} other {# days}}', { name, days });
}

/** Why a task or a bug is late. */
export function LateReasons({ item }: { item: WorkItem }): ReactNode {
  const { days_late, times_carried, blocked_by, goal_blockers, is_blocked, absences } = item;
  const blockers = [
    ...blocked_by.map(({ prefix_code, name }) => `${prefix_code} ${name}`),
    ...goal_blockers.map(({ name }) => name),
  ];
  return (
    <span className="late-reasons row row-wrap">
      {days_late > 0 && (
        <Chip tone="danger" icon={TriangleAlert}>
          {t('{count, plural, one {# day late} other {# days late}}', { count: days_late })}
        </Chip>
      )}
      {times_carried > 0 && (
        <Chip tone="warning" icon={CornerDownRight}>
          {t('{count, plural, one {Carried over once} other {Carried over # times}}', {
            count: times_carried,
          })}
        </Chip>
      )}
      {blockers.map((name, index) => (
        <Chip key={index} icon={OctagonAlert} title={name}>
          {t('Blocked by {name}', { name })}
        </Chip>
      ))}
      {is_blocked && blockers.length === 0 && (
        <Chip icon={OctagonAlert}>{t('Blocked by work in a project that you cannot see')}</Chip>
      )}
      {absences.map((absence) => (
        <Chip key={absence.member.id} tone="info" icon={UserRoundX}>
          {absenceInWords(absence)}
        </Chip>
      ))}
      {item.assignees.length === 0 && <Chip icon={UserRoundX}>{t('Unassigned')}</Chip>}
    </span>
  );
}
