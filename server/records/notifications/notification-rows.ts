import { isDeepStrictEqual } from 'node:util';
import { textOf } from '../../contract/message-text';
import { NOTIFICATION_ACTIONS } from '../../contract/notifications';
import { projectPath } from '../../contract/pages';
import {
  factsOf,
  isDrawerKind,
  type NotificationEntityType,
  nounOf,
} from '../../contract/record-kinds';
import { creationStamp } from '../../platform/database/record.entity';
import type { NewRow } from '../../platform/database/writes';
import { changedValuesOf } from '../../platform/unit-of-work/domain-event';
import { NOTICES } from '../../platform/unit-of-work/notice';
import { assertDefined, groupBy, omit, pick } from '../../platform/utils/collections';
import type { KindRegistry } from '../registry/kind-registry';
import { RECORD_MESSAGES } from '../registry/record.messages';
import type { NotificationEntity, StoredDetails } from './notification.entity';
import type { Reason } from './recipients';

export interface NewNotification {
  row: NewRow<NotificationEntity>;
  /** The strongest of those that it stands for. */
  reason: Reason;
}

const rankOf = ({ notice }: Reason): number => NOTIFICATION_ACTIONS.indexOf(notice.action);

const byStrength = (a: Reason, b: Reason): number =>
  rankOf(a) - rankOf(b) || Number(b.notice.isMain ?? false) - Number(a.notice.isMain ?? false);

/** One commit gives a person one notification for each project, however many records it changed. */
export function notificationsFor(reasons: Reason[], kinds: KindRegistry): NewNotification[] {
  const groups = groupBy(
    reasons.toSorted(byStrength),
    ({ viewer, subject, notice }) => `${viewer.id} ${subject.project_id} ${!!notice.isApart}`,
  );
  return [...groups.values()].map((group) => notificationOf(group, kinds));
}

function notificationOf(reasons: Reason[], kinds: KindRegistry): NewNotification {
  const reason = assertDefined(reasons[0]);
  const { viewer, event, notice, subject } = reason;
  const alike = reasons.filter((each) => each.subject.kind === subject.kind);
  const count = countOfRecords(alike);
  const holdsForAll = (field: 'action' | 'message'): boolean =>
    countOfRecords(alike.filter((each) => isDeepStrictEqual(each.notice[field], notice[field]))) ===
    count;
  const commentId = event.subject.kind === 'comment' ? event.subject.id : null;
  const name = subject.prefix_code
    ? `${subject.prefix_code} ${textOf(subject.name)}`
    : subject.name;

  const row = {
    ...creationStamp(event.occurred_at),
    member_id: viewer.id,
    invoker_id: event.actor?.id ?? null,
    project_id: subject.project_id,
    comment_id: commentId,
    action: holdsForAll('action') ? notice.action : 'UPDATE',
    entity_type: assertDefined(factsOf(subject.kind).notified) as NotificationEntityType,
    entity_id: subject.id,
    message: holdsForAll('message') ? notice.message : NOTICES.changed,
    subject: count === 1 ? name : RECORD_MESSAGES.several({ count, noun: nounOf(subject.kind) }),
    count,
    url: commentId
      ? kinds.linkToComment(subject.kind, subject, commentId)
      : linkOf(reason, count, kinds),
    details: detailsOf(reason),
  };
  return { row, reason };
}

const countOfRecords = (reasons: Reason[]): number =>
  new Set(reasons.map(({ subject }) => subject.id)).size;

function linkOf({ notice, subject }: Reason, count: number, kinds: KindRegistry): string {
  const { kind, project_id } = subject;
  if (notice.url) return notice.url;
  const isList = count > 1 || notice.action === 'DELETE';
  return isList && project_id
    ? projectPath(project_id, factsOf(kind).tab)
    : kinds.linkTo(kind, subject);
}

function detailsOf({ event, notice, subject }: Reason): StoredDetails {
  const { before, after } = changedValuesOf(event);
  // The logs of projects and requests hold fields that not everyone who is told may always see.
  const showsChange = before && after && !notice.about && isDrawerKind(subject.kind);
  return {
    data: pick(subject, ['id', 'name', 'prefix_code']),
    old_data: showsChange ? omit(before, ['description']) : null,
    new_data: showsChange ? omit(after, ['description']) : null,
  };
}
