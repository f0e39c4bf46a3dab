import { defineMessages } from '../../contract/messages';
import { reportPath } from '../../contract/points';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { type DomainEvent, loggedEvent, type Push } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import type { PointEntry } from './points.dto';
import { POINTS_MESSAGES } from './points.messages';

export const POINTS_CHANGED: Push = { streams: [STREAMS.staff], change: refreshOf('points') };

const { adjusted } = defineMessages('notice.points', {
  adjusted: '{actor} adjusted your score by {record}',
});

export function pointsAdjusted({
  id,
  member_id,
  week_time_id,
  points,
  reason,
}: PointEntry): DomainEvent {
  const name = POINTS_MESSAGES.amount({ points });
  const subject = { kind: 'points', id, name, project_id: null } as const;
  const event = {
    ...loggedEvent('points.adjusted', subject, POINTS_CHANGED),
    after: { member_id, week_time_id, reason },
  };
  return notifying(event, {
    action: 'UPDATE',
    message: adjusted,
    to: [member_id],
    url: `${reportPath(member_id)}?history=${member_id}&in=${week_time_id}`,
  });
}
