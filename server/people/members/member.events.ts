import type { EventType } from '../../contract/events';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { Named } from '../../platform/http/common.dto';
import { changedFields, pick } from '../../platform/records';
import { type DomainEvent, loggedEvent } from '../../platform/unit-of-work/domain-event';
import type { Member } from './members.dto';
import type { Profile } from './profile.dto';

// Any project may list them as a client, so everyone hears that someone changed, but not who.
export const SOMEONE_CHANGED = { streams: [STREAMS.studio], change: refreshOf('member') };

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

const PROFILE_FIELDS = [
  'name',
  'avatar',
  'phone',
  'birthday_day',
  'employee_code',
  'start_date',
  'has_parking',
] as const;

/** The log says that bank details changed, but never to what. */
export function memberUpdated(before: Profile, after: Profile): DomainEvent {
  const changed = changedFields(before, after);
  const showsEverywhere = changed.includes('name') || changed.includes('avatar');
  return {
    ...memberEvent('member.updated', after),
    before: pick(before, PROFILE_FIELDS),
    after: {
      ...pick(after, PROFILE_FIELDS),
      ...(changed.includes('payment_information') && { bank_details: 'changed' }),
    },
    pushes: [
      showsEverywhere ? { streams: [STREAMS.studio], change: refreshOf('all') } : SOMEONE_CHANGED,
    ],
  };
}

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
