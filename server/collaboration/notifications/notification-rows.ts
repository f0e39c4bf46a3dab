import {
  NOTIFICATION_ACTIONS,
  type NotificationAction,
  type NotificationEntityType,
} from '../../contract/notifications';
import {
  atComment,
  CALENDAR_PATH,
  DRAWER_KINDS,
  PAYMENTS_PATH,
  projectPath,
  recordPath,
  TAB_OF_KIND,
} from '../../contract/pages';
import { creationStamp, type RecordEntity } from '../../platform/database/record.entity';
import { groupBy, known, omit, pick } from '../../platform/records';
import { changedValuesOf, type EventSubject } from '../../platform/unit-of-work/domain-event';
import type { StoredDetails } from './notification.presenter';
import type { Reason } from './recipients';

export interface NewNotification extends RecordEntity {
  member_id: string;
  invoker_id: string | null;
  project_id: string | null;
  comment_id: string | null;
  action: NotificationAction;
  entity_type: string;
  entity_id: string;
  verb: string;
  subject: string;
  count: number;
  url: string;
  details: StoredDetails;
}

/** Where it is not the subject's kind. */
const ENTITY_TYPES: Partial<Record<EventSubject['kind'], NotificationEntityType>> = {
  bug: 'issue',
  'client-report': 'client_report',
  'management-goal': 'management_goal',
  'release-item': 'release_item',
  'time-request': 'time_request',
  allowance: 'time_request',
  'payment-request': 'payment_request',
};

const rankOf = ({ notice }: Reason): number => NOTIFICATION_ACTIONS.indexOf(notice.action);

const byStrength = (a: Reason, b: Reason): number =>
  rankOf(a) - rankOf(b) || Number(b.notice.isMain ?? false) - Number(a.notice.isMain ?? false);

/** One commit gives a person one notification for each project, however many records it changed. */
export function notificationRowsOf(reasons: Reason[]): NewNotification[] {
  const strongestFirst = reasons.toSorted(byStrength);
  const groups = groupBy(
    strongestFirst,
    ({ viewer, subject }) => `${viewer.id} ${subject.project_id}`,
  );
  return [...groups.values()].map(rowOf);
}

function rowOf(reasons: Reason[]): NewNotification {
  const first = known(reasons[0]);
  const { viewer, event, notice, subject } = first;
  const alike = reasons.filter((reason) => reason.subject.kind === subject.kind);
  const count = countOfRecords(alike);
  const holdsForAll = (field: 'action' | 'verb'): boolean =>
    countOfRecords(alike.filter((reason) => reason.notice[field] === notice[field])) === count;
  const commentId = event.subject.kind === 'comment' ? event.subject.id : null;
  const destination = destinationOf(first, count);
  const name = [subject.prefix_code, subject.name].filter(Boolean).join(' ');

  return {
    ...creationStamp(event.occurred_at),
    member_id: viewer.id,
    invoker_id: event.actor?.id ?? null,
    project_id: subject.project_id,
    comment_id: commentId,
    action: holdsForAll('action') ? notice.action : 'UPDATE',
    entity_type: ENTITY_TYPES[subject.kind] ?? subject.kind,
    entity_id: subject.id,
    verb: holdsForAll('verb') ? notice.verb : 'changed',
    subject:
      count === 1 ? name : `${count} ${subject.kind.replace('-', ' ').replace('kpi', 'KPI')}s`,
    count,
    url: commentId ? atComment(destination, commentId) : destination,
    details: detailsOf(first),
  };
}

const countOfRecords = (reasons: Reason[]): number =>
  new Set(reasons.map(({ subject }) => subject.id)).size;

function destinationOf({ notice, subject }: Reason, count: number): string {
  const { project_id } = subject;
  if (notice.url) return notice.url;
  if (!project_id)
    return subject.kind === 'payment-request' ? `${PAYMENTS_PATH}/${subject.id}` : CALENDAR_PATH;
  const kind = DRAWER_KINDS.find((each) => each === subject.kind);
  if (!kind) return projectPath(project_id, notice.about ? 'discussion' : 'information');
  if (count > 1 || notice.action === 'DELETE') return projectPath(project_id, TAB_OF_KIND[kind]);
  return recordPath(kind, { project_id, id: subject.id });
}

function detailsOf({ event, notice, subject }: Reason): StoredDetails {
  const { before, after } = changedValuesOf(event);
  // The logs of projects and requests hold fields that not everyone who is told may always see.
  const showsChange =
    before && after && !notice.about && DRAWER_KINDS.some((kind) => kind === subject.kind);
  return {
    name: subject.name,
    data: pick(subject, ['id', 'name', 'prefix_code']),
    old_data: showsChange ? omit(before, ['description']) : null,
    new_data: showsChange ? omit(after, ['description']) : null,
  };
}
