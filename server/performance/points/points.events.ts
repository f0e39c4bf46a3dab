import { quantityOf } from '../../contract/numbers';
import { reportPath } from '../../contract/points';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { type DomainEvent, loggedEvent, type Push } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import type { PointEntry } from './points.dto';

export const POINTS_CHANGED: Push = { streams: [STREAMS.staff], change: refreshOf('points') };

type Adjustment = Pick<PointEntry, 'id' | 'member_id' | 'week_time_id' | 'points' | 'reason'>;

export function pointsAdjusted({
  id,
  member_id,
  week_time_id,
  points,
  reason,
}: Adjustment): DomainEvent {
  const name = quantityOf(points, 'point');
  const event = {
    ...loggedEvent(
      'points.adjusted',
      { kind: 'points', id, name, project_id: null },
      POINTS_CHANGED,
    ),
    after: { member_id, week_time_id, reason },
  };
  return notifying(event, {
    action: 'UPDATE',
    verb: 'adjusted your score by',
    to: [member_id],
    url: `${reportPath(member_id)}?history=${member_id}&in=${week_time_id}`,
  });
}
