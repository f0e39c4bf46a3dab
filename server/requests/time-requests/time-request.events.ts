import { formatDay } from '../../contract/dates';
import type { EventType } from '../../contract/events';
import { TIME_DECIDER_CODES } from '../../contract/people';
import { type Change, refreshOf, STREAMS } from '../../contract/realtime';
import type { RequestType } from '../../contract/time-requests';
import { missingFrom, pick } from '../../platform/records';
import {
  type DomainEvent,
  loggedEvent,
  type Push,
  type Snapshot,
} from '../../platform/unit-of-work/domain-event';
import { type Notice, notifying } from '../../platform/unit-of-work/notice';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { decisionNotice, idsHolding } from '../decisions';
import type { TimeRequest } from './time-request-views.dto';

/** Never the note, the reason, the leave type, or the billable part that would betray unpaid leave. */
const snapshotOf = (request: TimeRequest): Snapshot =>
  pick(request, ['member_id', 'type', 'status', 'date', 'time_range', 'time_off', 'ot_hours']);

const NOUNS: Record<RequestType, string> = {
  DAY_OFF: 'a day-off',
  WFH: 'a WFH',
  TIME_OFF: 'a time-off',
  OT: 'an overtime',
};

/** The record goes to its member and to HR. Other staff see less of it, so they get a refresh. */
const pushesOf = ({ member_id }: TimeRequest, change: Change): Push[] => [
  { streams: [STREAMS.member(member_id), STREAMS.hr], change },
  { streams: [STREAMS.staff], change: refreshOf('calendar') },
];

function eventOf(type: EventType, request: TimeRequest, change: Change): DomainEvent {
  const name = `${NOUNS[request.type]} request for ${formatDay(request.date)}`;
  return loggedEvent(
    type,
    { kind: 'time-request', id: request.id, name, project_id: null },
    ...pushesOf(request, change),
  );
}

export const timeRequestRedrawn = (request: TimeRequest): Push[] =>
  pushesOf(request, upsertOf('time-request', request, request));

/** Who wrote a request, and who could decide it. */
interface Circle {
  actorId: string;
  deciderIds: string[];
}

export const circleOf = async ({ manager, actor }: Work): Promise<Circle> => ({
  actorId: actor.id,
  deciderIds: await idsHolding(manager, TIME_DECIDER_CODES),
});

/** The member hears of what HR does for them, and deciders of what now waits for them. */
function noticesOf(request: TimeRequest, verb: string, { actorId, deciderIds }: Circle): Notice[] {
  const { member, status } = request;
  const waitsFor = status === 'PENDING' ? missingFrom([member.id], deciderIds) : [];
  if (actorId === member.id) return [{ action: 'UPDATE', verb, to: waitsFor }];
  return [
    { action: 'UPDATE', verb: `${verb}, on your behalf,`, to: [member.id] },
    { action: 'UPDATE', verb: `${verb}, on behalf of ${member.name},`, to: waitsFor },
  ];
}

export function timeRequestCreated(request: TimeRequest, circle: Circle): DomainEvent {
  const event = eventOf('time_request.created', request, upsertOf('time-request', request));
  return notifying({ ...event, after: snapshotOf(request) }, ...noticesOf(request, 'sent', circle));
}

export function timeRequestRevised(
  before: TimeRequest,
  after: TimeRequest,
  isDecision: boolean,
  circle: Circle,
): DomainEvent {
  const type = isDecision ? 'time_request.decided' : 'time_request.updated';
  return notifying(
    {
      ...eventOf(type, after, upsertOf('time-request', after, before)),
      before: snapshotOf(before),
      after: snapshotOf(after),
    },
    ...(isDecision ? [decisionNotice(after)] : noticesOf(after, 'changed', circle)),
  );
}

export function timeRequestDeleted(request: TimeRequest, verb = 'deleted'): DomainEvent {
  const event = eventOf('time_request.deleted', request, deletionOf('time-request', request));
  return notifying(
    { ...event, before: snapshotOf(request) },
    { action: 'DELETE', verb, to: [request.member_id] },
  );
}
