import { asMonth, defineMessages } from '../../contract/messages';
import { BONUS_PATH, reportPath } from '../../contract/points';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import {
  type DomainEvent,
  loggedEvent,
  type Snapshot,
} from '../../platform/unit-of-work/domain-event';
import { type Notice, notifying } from '../../platform/unit-of-work/notice';
import { idsOf } from '../../platform/utils/collections';
import type { Bonus } from './bonus.dto';

const BONUS_NOTICES = defineMessages('notice.bonus', {
  proposed: '{actor} proposed the bonus for {record}',
  approved: '{actor} approved your bonus for {record}',
});

export function bonusEvent(
  type: EventType,
  { id, month }: Bonus,
  after: Snapshot,
  ...memberIds: string[]
): DomainEvent {
  const push = {
    // Execs are on HR's stream. A refresh holds no data, so HR learns nothing from it.
    streams: [STREAMS.admin, STREAMS.hr, ...memberIds.map(STREAMS.member)],
    change: refreshOf('bonus'),
  };
  return {
    ...loggedEvent(type, { kind: 'bonus', id, name: asMonth(month), project_id: null }, push),
    after,
  };
}

export const bonusProposed = (bonus: Bonus, approverIds: string[]): DomainEvent =>
  notifying(bonusEvent('bonus.proposed', bonus, { pool: bonus.pool }), {
    action: 'UPDATE',
    message: BONUS_NOTICES.proposed,
    to: approverIds,
    url: `${BONUS_PATH}?month=${bonus.month}`,
  });

export function bonusApproved(bonus: Bonus): DomainEvent {
  const paidIds = idsOf(bonus.shares.filter(({ amount }) => amount > 0));
  const notices = paidIds.map((memberId): Notice => ({
    action: 'APPROVED',
    message: BONUS_NOTICES.approved,
    to: [memberId],
    url: reportPath(memberId),
  }));
  const after = { pool: bonus.pool, is_self_approved: bonus.is_self_approved };
  const event = bonusEvent('bonus.approved', bonus, after, ...idsOf(bonus.shares));
  return notifying(event, ...notices);
}
