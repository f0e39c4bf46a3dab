import type { EventType } from '../../contract/events';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { Named } from '../../platform/http/common.dto';
import { pick } from '../../platform/records';
import { loggedEvent, type DomainEvent } from '../../platform/unit-of-work/domain-event';
import type { Member } from './members.dto';

// Any project may list them as a client, so everyone hears that someone changed, but not who.
const SOMEONE_CHANGED = { streams: [STREAMS.studio], change: refreshOf('member') };

function memberEvent(type: EventType, { id, name }: Named): DomainEvent {
  return loggedEvent(type, { kind: 'member', id, name, project_id: null });
}

const snapshotOf = (member: Member): Record<string, unknown> =>
  pick(member, ['name', 'email', 'permissions', 'level', 'roles', 'teams']);

export const studioSetUp = (admin: Member): DomainEvent => ({
  ...memberEvent('studio.set_up', admin),
  actor: admin,
  after: snapshotOf(admin),
});

export const memberInvited = (member: Member): DomainEvent => ({
  ...memberEvent('member.invited', member),
  after: snapshotOf(member),
  pushes: [SOMEONE_CHANGED],
});

export const memberReinvited = (member: Member): DomainEvent =>
  memberEvent('member.reinvited', member);

export const memberJoined = (member: Member): DomainEvent => ({
  ...memberEvent('member.joined', member),
  actor: member,
  pushes: [SOMEONE_CHANGED],
});

export const memberUpdated = (before: Member, after: Member): DomainEvent => ({
  ...memberEvent('member.updated', after),
  before: pick(before, ['name', 'avatar']),
  after: pick(after, ['name', 'avatar']),
  pushes: [{ streams: [STREAMS.studio], change: refreshOf('all') }],
});

export const memberSignedIn = (member: Named): DomainEvent => ({
  ...memberEvent('member.signed_in', member),
  actor: member,
});

export const memberSignedOut = (member: Named): DomainEvent => ({
  ...memberEvent('member.signed_out', member),
  changesAccess: true,
});

export const memberChangedPassword = (member: Named): DomainEvent => ({
  ...memberEvent('member.password_changed', member),
  changesAccess: true,
});
