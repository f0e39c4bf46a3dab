import { asDay, defineMessages } from '../../contract/messages';
import { type Change, refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import { needsApproval } from '../../contract/time-requests';
import {
  type DomainEvent,
  loggedEvent,
  type Push,
  type Snapshot,
} from '../../platform/unit-of-work/domain-event';
import { NOTICES } from '../../platform/unit-of-work/notice';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { pick } from '../../platform/utils/collections';
import type { Calendars } from '../calendars/calendars';
import { emitRequestChanges, REQUEST_NAMES, type RequestChange } from './time-request-notices';
import type { TimeRequest } from './time-request-views.dto';
import { TIME_REQUESTS } from './time-request.presenter';

const REQUEST_NOTICES = defineMessages('notice.timeRequest', {
  sent: '{actor} sent {record}',
  entered: '{actor} entered {record}',
  enteredApproved: '{actor} entered and approved {record}',
  decided: '{actor} {status, select, APPROVED {approved} other {rejected}} {record}',
  changedAndDecided:
    '{actor} changed and {status, select, APPROVED {approved} other {rejected}} {record}',
});

/** Never the note, the reason, the leave type, or the billable part that would betray unpaid leave. */
const snapshotOf = (request: TimeRequest): Snapshot =>
  pick(request, ['member_id', 'type', 'status', 'date', 'time_range', 'time_off', 'ot_hours']);

/** The record goes to its member and to HR. Other staff see less of it, so they get a refresh. */
const pushesOf = ({ member_id }: TimeRequest, change: Change): Push[] => [
  { streams: [STREAMS.member(member_id), STREAMS.hr], change },
  { streams: [STREAMS.staff], change: refreshOf('calendar') },
];

function eventOf(type: EventType, request: TimeRequest, change: Change): DomainEvent {
  const name = REQUEST_NAMES.theirs({
    type: request.type,
    dates: asDay(request.date),
    member: request.member.name,
  });
  return loggedEvent(
    type,
    { kind: 'time-request', id: request.id, name, project_id: null },
    ...pushesOf(request, change),
  );
}

export const timeRequestPushes = (request: TimeRequest): Push[] =>
  pushesOf(request, upsertOf('time-request', request, request));

/** Call it once leave is reassessed, so that the events say who pays each day. */
export async function emitCreated(
  tx: Transaction,
  calendars: Calendars,
  ids: string[],
): Promise<TimeRequest[]> {
  const requests = await TIME_REQUESTS.loadAll(tx.manager, ids);
  const changes = requests.map((request): RequestChange => {
    const event = eventOf('time_request.created', request, upsertOf('time-request', request));
    const entered = REQUEST_NOTICES[request.moderated_by ? 'enteredApproved' : 'entered'];
    const message = request.member_id === tx.actor.id ? REQUEST_NOTICES.sent : entered;
    return { event: { ...event, after: snapshotOf(request) }, request, action: 'UPDATE', message };
  });
  await emitRequestChanges(tx, calendars, changes);
  return requests;
}

export function timeRequestUpdated(
  before: TimeRequest,
  after: TimeRequest,
  { isEdited, isDecided }: { isEdited: boolean; isDecided: boolean },
): RequestChange {
  const type = isDecided ? 'time_request.decided' : 'time_request.updated';
  const event = {
    ...eventOf(type, after, upsertOf('time-request', after, before)),
    before: snapshotOf(before),
    after: snapshotOf(after),
  };
  if (!isDecided) return { event, request: after, action: 'UPDATE', message: NOTICES.changed };

  const action = after.status === 'APPROVED' ? 'APPROVED' : 'REJECTED';
  const decided = isEdited ? REQUEST_NOTICES.changedAndDecided : REQUEST_NOTICES.decided;
  return { event, request: after, action, message: decided({ status: action }) };
}

export function timeRequestDeleted(request: TimeRequest): RequestChange {
  const event = eventOf('time_request.deleted', request, deletionOf('time-request', request));
  return {
    event: { ...event, before: snapshotOf(request) },
    request,
    action: 'DELETE',
    message: NOTICES.deleted,
    concernsDeciders: request.status === 'APPROVED' && needsApproval(request.type),
  };
}
