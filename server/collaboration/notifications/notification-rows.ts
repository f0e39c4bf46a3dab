import { NOTIFICATION_ACTIONS, type NotificationAction } from '../../contract/notifications';
import { DRAWER_KINDS, projectPath, recordPath, TAB_OF_KIND } from '../../contract/pages';
import { creationStamp, type RecordEntity } from '../../platform/database/record.entity';
import { known, omit, pick } from '../../platform/records';
import { changedValuesOf } from '../../platform/unit-of-work/domain-event';
import type { StoredDetails } from './notification.presenter';
import type { Reason } from './recipients';

export interface NotificationRow extends RecordEntity {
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

const rankOf = ({ notice }: Reason): number => NOTIFICATION_ACTIONS.indexOf(notice.action);

/** One commit gives a person one notification for each project, however many records it changed. */
export function notificationRowsOf(reasons: Reason[]): NotificationRow[] {
  const groups = new Map<string, Reason[]>();
  for (const reason of reasons.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const key = `${reason.viewer.id} ${reason.subject.project_id}`;
    const group = groups.get(key) ?? [];
    group.push(reason);
    groups.set(key, group);
  }
  return [...groups.values()].map(rowOf);
}

function rowOf(reasons: Reason[]): NotificationRow {
  const first = known(reasons[0]);
  const { viewer, event, notice, subject } = first;
  const alike = reasons.filter((reason) => reason.subject.kind === subject.kind);
  const count = countOfRecords(alike);
  const hasOneVerb =
    countOfRecords(alike.filter((reason) => reason.notice.verb === notice.verb)) === count;
  const name = [subject.prefix_code, subject.name].filter(Boolean).join(' ');

  return {
    ...creationStamp(event.occurred_at),
    member_id: viewer.id,
    invoker_id: event.actor?.id ?? null,
    project_id: subject.project_id,
    comment_id: event.subject.kind === 'comment' ? event.subject.id : null,
    action: notice.action,
    entity_type: subject.kind === 'bug' ? 'issue' : subject.kind,
    entity_id: subject.id,
    verb: hasOneVerb ? notice.verb : 'changed',
    subject: count === 1 ? name : `${count} ${subject.kind}s`,
    count,
    url: destinationOf(first, count),
    details: detailsOf(first),
  };
}

const countOfRecords = (reasons: Reason[]): number =>
  new Set(reasons.map(({ subject }) => subject.id)).size;

function destinationOf({ notice, subject }: Reason, count: number): string {
  const project_id = known(subject.project_id);
  const kind = DRAWER_KINDS.find((each) => each === subject.kind);
  if (!kind) return projectPath(project_id, notice.about ? 'discussion' : 'information');
  if (count > 1 || notice.action === 'DELETE') return projectPath(project_id, TAB_OF_KIND[kind]);
  return recordPath(kind, { project_id, id: subject.id });
}

function detailsOf({ event, notice, subject }: Reason): StoredDetails {
  const { before, after } = changedValuesOf(event);
  // A project's log holds fields that not all of its people may see.
  const showsChange = before && after && !notice.about && subject.kind !== 'project';
  return {
    name: subject.name,
    data: pick(subject, ['id', 'name', 'prefix_code']),
    old_data: showsChange ? omit(before, ['description']) : null,
    new_data: showsChange ? omit(after, ['description']) : null,
  };
}
