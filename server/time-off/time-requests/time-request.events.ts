import { formatDay } from '../../contract/dates';
import { type Change, refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import { needsApproval } from '../../contract/time-requests';
import { wordsOfDecision } from '../../people/decisions';
import {
  type DomainEvent,
  loggedEvent,
  type Push,
  type Snapshot,
} from '../../platform/unit-of-work/domain-event';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import { pick } from '../../platform/utils/collections';
import { nameOf, type News } from './time-request-news';
import type { TimeRequest } from './time-request-views.dto';

/** Never the note, the reason, the leave type, or the billable part that would betray unpaid leave. */
const snapshotOf = (request: TimeRequest): Snapshot =>
  pick(request, ['member_id', 'type', 'status', 'date', 'time_range', 'time_off', 'ot_hours']);

/** The record goes to its member and to HR. Other staff see less of it, so they get a refresh. */
const pushesOf = ({ member_id }: TimeRequest, change: Change): Push[] => [
  { streams: [STREAMS.member(member_id), STREAMS.hr], change },
  { streams: [STREAMS.staff], change: refreshOf('calendar') },
];

function eventOf(type: EventType, request: TimeRequest, change: Change): DomainEvent {
  const name = nameOf(request.type, formatDay(request.date), `${request.member.name}'s`);
  return loggedEvent(
    type,
    { kind: 'time-request', id: request.id, name, project_id: null },
    ...pushesOf(request, change),
  );
}

export const timeRequestRedrawn = (request: TimeRequest): Push[] =>
  pushesOf(request, upsertOf('time-request', request, request));

export function timeRequestCreated(request: TimeRequest, actorId: string): News {
  const event = eventOf('time_request.created', request, upsertOf('time-request', request));
  const entered = request.moderated_by ? 'entered and approved' : 'entered';
  return {
    event: { ...event, after: snapshotOf(request) },
    request,
    action: 'UPDATE',
    verb: request.member_id === actorId ? 'sent' : entered,
  };
}

export function timeRequestRevised(
  before: TimeRequest,
  after: TimeRequest,
  { isEdited, isDecided }: { isEdited: boolean; isDecided: boolean },
): News {
  const type = isDecided ? 'time_request.decided' : 'time_request.updated';
  const event = {
    ...eventOf(type, after, upsertOf('time-request', after, before)),
    before: snapshotOf(before),
    after: snapshotOf(after),
  };
  if (!isDecided) return { event, request: after, action: 'UPDATE', verb: 'changed' };

  const { action, verb } = wordsOfDecision(after);
  return { event, request: after, action, verb: isEdited ? `changed and ${verb}` : verb };
}

export function timeRequestDeleted(request: TimeRequest): News {
  const event = eventOf('time_request.deleted', request, deletionOf('time-request', request));
  return {
    event: { ...event, before: snapshotOf(request) },
    request,
    action: 'DELETE',
    verb: 'deleted',
    concernsDeciders: request.status === 'APPROVED' && needsApproval(request.type),
  };
}

/** One holiday may cancel many people's leave, and whoever added it has seen the list. */
export const timeRequestCancelled = (request: TimeRequest, cause: string): News => ({
  ...timeRequestDeleted(request),
  verb: `${cause}, and so cancelled`,
  concernsDeciders: false,
});
