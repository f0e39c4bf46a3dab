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

export const memberSignedIn = (member: Named): DomainEvent => ({
  ...accountEvent('member.signed_in', member),
  actor: member,
});

/** Sockets are authorised again, which drops those of the sessions that ended. */
export const endingSessions = (event: DomainEvent): DomainEvent => ({
  ...event,
  changesAccess: true,
  pushes: [accountRefresh(event.subject.id)],
});

export const memberSignedOut = (member: Named): DomainEvent =>
  endingSessions(memberEvent('member.signed_out', member));

export const memberEndedSessions = (member: Named, devices: string[]): DomainEvent =>
  endingSessions({ ...memberEvent('member.sessions_ended', member), after: { devices } });

export const memberChangedPassword = (member: Named): DomainEvent =>
  endingSessions(memberEvent('member.password_changed', member));

export const memberResetPassword = (member: Named): DomainEvent =>
  endingSessions({ ...memberEvent('member.password_reset', member), actor: member });

export const resetLinkMade = (member: Named): DomainEvent =>
  memberEvent('member.reset_link_made', member);

export const resetRequested = (member: Named): DomainEvent =>
  memberEvent('member.reset_requested', member);

/** Names only an address, which may be nobody's. If it is someone's, a worker logs the request. */
export const resetRequestedFor = (email: string): DomainEvent => ({
  ...resetRequested({ id: crypto.randomUUID(), name: email }),
  consumers: ['mail'],
});
