import { formatMonth } from '../../contract/dates';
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

export function bonusEvent(
  type: EventType,
  { id, month }: Bonus,
  after: Snapshot,
  ...memberIds: string[]
): DomainEvent {
  const push = {
    // Execs hear it on HR's stream. A refresh tells HR nothing of the bonus.
    streams: [STREAMS.admin, STREAMS.hr, ...memberIds.map(STREAMS.member)],
    change: refreshOf('bonus'),
  };
  return {
    ...loggedEvent(type, { kind: 'bonus', id, name: formatMonth(month), project_id: null }, push),
    after,
  };
}

export const bonusProposed = (bonus: Bonus, approverIds: string[]): DomainEvent =>
  notifying(bonusEvent('bonus.proposed', bonus, { pool: bonus.pool }), {
    action: 'UPDATE',
    verb: 'proposed the bonus for',
    to: approverIds,
    url: `${BONUS_PATH}?month=${bonus.month}`,
  });

export function bonusApproved(bonus: Bonus): DomainEvent {
  const paidIds = idsOf(bonus.shares.filter(({ amount }) => amount > 0));
  const notices = paidIds.map((memberId): Notice => ({
    action: 'APPROVED',
    verb: 'approved your bonus for',
    to: [memberId],
    url: reportPath(memberId),
  }));
  const after = { pool: bonus.pool, is_self_approved: bonus.is_self_approved };
  const event = bonusEvent('bonus.approved', bonus, after, ...idsOf(bonus.shares));
  return notifying(event, ...notices);
}
