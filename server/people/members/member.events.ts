import { wordsOfHolding } from '../../contract/holdings';
import { asList, defineMessages, type Message, type Words } from '../../contract/messages';
import { MEMBERS_PATH, PROFILE_PATH } from '../../contract/pages';
import { MEMBER_LEVEL_LABELS, SYSTEM_ROLE_LABELS } from '../../contract/people';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import type { Named } from '../../platform/http/common.dto';
import { type DomainEvent, loggedEvent, mailed } from '../../platform/unit-of-work/domain-event';
import { type Notice, notifying } from '../../platform/unit-of-work/notice';
import { changedFields, missingFrom, pick } from '../../platform/utils/collections';
import type { Holding } from './hand-over';
import type { Member } from './members.dto';
import type { Profile } from './profile.dto';

// Any project may list the member as a client, so everyone gets a refresh that names nobody.
const SOMEONE_CHANGED = { streams: [STREAMS.studio], change: refreshOf('member') };

export function memberEvent(type: EventType, { id, name }: Named): DomainEvent {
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
  ...mailed(memberEvent('member.invited', member)),
  after: snapshotOf(member),
  pushes: [SOMEONE_CHANGED],
});

export const memberJoined = (member: Member): DomainEvent => ({
  ...memberEvent('member.joined', member),
  actor: member,
  pushes: [SOMEONE_CHANGED],
});

const LOGGED_FIELDS = [
  'name',
  'email',
  'avatar',
  'phone',
  'birthday_day',
  'employee_code',
  'permissions',
  'level',
  'roles',
  'teams',
  'status',
] as const;

const EMPLOYMENT_ONLY = ['version', 'updated_at', 'start_date', 'has_parking', 'employment'];
const ACCESS_FIELDS = ['permissions', 'level', 'roles'] as const;
/** Projects, tasks and comments show these. */
const SHOWN_FIELDS = ['name', 'email', 'avatar', 'permissions', 'status'] as const;

function describeAccess({ permissions, level, roles }: Member): Words {
  const parts = [
    ...permissions.slice(-1).map((role) => SYSTEM_ROLE_LABELS[role]),
    ...(level === 'Personal' ? [] : [MEMBER_LEVEL_LABELS[level]]),
    ...roles.map(({ name }) => name),
  ];
  return asList(parts, ', ');
}

function typeOfUpdate(before: Member, after: Member): EventType {
  if (before.status !== after.status)
    return after.status === 'Active' ? 'member.reactivated' : 'member.deactivated';
  return changedFields(before, pick(after, ACCESS_FIELDS)).length > 0
    ? 'member.access_changed'
    : 'member.updated';
}

const MEMBER_NOTICES = defineMessages('notice.member', {
  deactivated: '{actor} deactivated {record}',
  reactivated: '{actor} reactivated {record}',
  accessChanged: '{actor} changed the access of {record}',
  yourAccessChanged: '{actor} set your access to {record}',
});

const ADMIN_NOTICES: Partial<Record<EventType, Message>> = {
  'member.deactivated': MEMBER_NOTICES.deactivated,
  'member.reactivated': MEMBER_NOTICES.reactivated,
  'member.access_changed': MEMBER_NOTICES.accessChanged,
};

function noticesOf({ type, subject }: DomainEvent, member: Member, adminIds: string[]): Notice[] {
  const message = ADMIN_NOTICES[type];
  if (!message) return [];
  const to = missingFrom([member.id], adminIds);
  const toAdmins: Notice = { action: 'UPDATE', message, to, url: MEMBERS_PATH };
  if (type !== 'member.access_changed') return [toAdmins];
  const about = { ...subject, name: describeAccess(member) };
  const own = { message: MEMBER_NOTICES.yourAccessChanged, to: [member.id], url: PROFILE_PATH };
  return [toAdmins, { action: 'ASSIGN', about, ...own }];
}

/** No event if only employment changed, which has its own. The log says that bank details changed, but never to what. */
export function memberUpdated(before: Profile, after: Profile, adminIds: string[]): DomainEvent[] {
  const changed = changedFields(before, after);
  if (missingFrom(EMPLOYMENT_ONLY, changed).length === 0) return [];
  const type = typeOfUpdate(before, after);
  const changesAccess = type !== 'member.updated';
  const showsEverywhere = changedFields(before, pick(after, SHOWN_FIELDS)).length > 0;
  const hasOtherBank = changedFields(before, pick(after, ['payment_information'])).length > 0;
  const event = {
    ...memberEvent(type, after),
    before: pick(before, LOGGED_FIELDS),
    after: { ...pick(after, LOGGED_FIELDS), ...(hasOtherBank && { bank_details: 'changed' }) },
    changesAccess,
    pushes: [
      showsEverywhere ? { streams: [STREAMS.studio], change: refreshOf('all') } : SOMEONE_CHANGED,
      ...(changesAccess ? [{ streams: [STREAMS.member(after.id)], change: refreshOf('all') }] : []),
    ],
  };
  return [notifying(event, ...noticesOf(event, after, adminIds))];
}

export const memberOffboarded = (
  leaver: Member,
  successor: Member | undefined,
  holdings: Holding[],
): DomainEvent => ({
  ...memberEvent('member.offboarded', leaver),
  after: {
    successor_id: successor?.id ?? null,
    holdings: holdings.map(wordsOfHolding),
  },
  pushes: [SOMEONE_CHANGED],
});
