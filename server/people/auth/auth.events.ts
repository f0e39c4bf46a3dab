import type { EventType } from '../../contract/record-kinds';
import type { Named } from '../../platform/http/common.dto';
import type { DomainEvent } from '../../platform/unit-of-work/domain-event';
import { accountRefresh } from '../../platform/unit-of-work/pushes';
import { memberEvent } from '../members/member.events';

/** A member's sessions, tokens, feeds or mail choices have changed. */
export const accountEvent = (type: EventType, member: Named): DomainEvent => ({
  ...memberEvent(type, member),
  pushes: [accountRefresh(member.id)],
});

/** Sockets are authorised again, which drops those of the sessions that ended. */
export const sessionsEndedEvent = (type: EventType, member: Named): DomainEvent => ({
  ...accountEvent(type, member),
  changesAccess: true,
});

export const resetRequested = (member: Named): DomainEvent =>
  memberEvent('member.reset_requested', member);

/** Names only an address, which may be nobody's. If it is someone's, a worker logs the request. */
export const resetRequestedFor = (email: string): DomainEvent => ({
  ...resetRequested({ id: crypto.randomUUID(), name: email }),
  consumers: ['mail'],
});
