import { mondayOf } from '../../contract/dates';
import { quantityOf, sumOf } from '../../contract/numbers';
import { reportPath } from '../../contract/points';
import { groupBy } from '../../platform/records';
import { type DomainEvent, loggedEvent } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import { POINTS_CHANGED } from '../points/points.events';
import type { UnconfirmedShare } from './confirmations.dto';

const NOTICES = {
  'points.confirmed': { action: 'APPROVED', verb: 'confirmed your' },
  'points.declined': { action: 'REJECTED', verb: 'declined your' },
} as const;

/** It names no work, since the member may have left its project by now. */
function nameOf(shares: UnconfirmedShare[]): string {
  const hours = sumOf(shares.map((share) => share.hours - share.confirmed_hours));
  const deadlines = shares.filter(({ postponed_deadline }) => postponed_deadline).length;
  return [
    ...(hours > 0 || deadlines === 0 ? [quantityOf(hours, 'hour')] : []),
    ...(deadlines > 0 ? [quantityOf(deadlines, 'postponed deadline')] : []),
  ].join(' and ');
}

/** One event for each member. */
export function sharesDecided(
  type: keyof typeof NOTICES,
  shares: UnconfirmedShare[],
): DomainEvent[] {
  return [...groupBy(shares, ({ member }) => member.id)].map(([member_id, own]) => {
    const subject = {
      kind: 'points',
      id: crypto.randomUUID(),
      name: nameOf(own),
      project_id: null,
    } as const;
    const work = own.map(({ prefix_code }) => prefix_code).join(', ');
    const day = own.find(({ completed_on }) => completed_on)?.completed_on;
    return notifying(
      { ...loggedEvent(type, subject, POINTS_CHANGED), after: { member_id, work } },
      {
        ...NOTICES[type],
        to: [member_id],
        url: reportPath(member_id) + (day ? `?period=WEEK&date=${mondayOf(day)}` : ''),
      },
    );
  });
}
