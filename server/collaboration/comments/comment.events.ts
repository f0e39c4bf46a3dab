import type { EventType } from '../../contract/events';
import { type Change, STREAMS } from '../../contract/realtime';
import { idsOf, pick } from '../../platform/records';
import {
  type DomainEvent,
  loggedEvent,
  type Push,
  type Snapshot,
} from '../../platform/unit-of-work/domain-event';
import { forNotifier, type Notice, notifying } from '../../platform/unit-of-work/notice';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import type { WorkRecord } from '../../work/records/work-records';
import type { Comment } from './comment-views.dto';
import { commentForClients, commentForStaff, type WholeComment } from './comment.presenter';

type Seen = (comment: WholeComment) => Comment;

/** The clients' stream does not even gain a version from an internal comment. */
function pushesOf({ project_id, is_internal }: Comment, changeFor: (seen: Seen) => Change): Push[] {
  const toStaff = {
    streams: [STREAMS.project(project_id)],
    change: changeFor(commentForStaff),
  };
  if (is_internal) return [toStaff];
  return [
    toStaff,
    { streams: [STREAMS.projectClients(project_id)], change: changeFor(commentForClients) },
  ];
}

/** For a like, or a change to the comment that it replies to. */
export const commentRedrawn = (comment: WholeComment): Push[] =>
  pushesOf(comment, (seen) => upsertOf('comment', seen(comment), seen(comment)));

const snapshotOf = (comment: Comment): Snapshot =>
  pick(comment, ['entity_type', 'entity_id', 'is_internal', 'content', 'attachments']);

function commentEvent(
  type: EventType,
  record: WorkRecord,
  comment: Comment,
  changeFor: (seen: Seen) => Change,
): DomainEvent {
  const subject = {
    kind: 'comment',
    id: comment.id,
    name: record.name,
    project_id: record.project_id,
  } as const;
  return forNotifier(loggedEvent(type, subject, ...pushesOf(comment, changeFor)));
}

function noticeAbout(
  { kind, id, name, project_id, prefix_code }: WorkRecord,
  comment: Comment,
): Pick<Notice, 'about' | 'isInternal'> {
  return {
    about: { kind, id, name, project_id, prefix_code: prefix_code ?? undefined },
    isInternal: comment.is_internal,
  };
}

function mentionNotice(record: WorkRecord, after: Comment, to: string[]): Notice {
  return { action: 'MENTIONED', verb: 'mentioned you on', to, ...noticeAbout(record, after) };
}

export function commentCreated(record: WorkRecord, comment: WholeComment): DomainEvent {
  const event = commentEvent('comment.created', record, comment, (seen) =>
    upsertOf('comment', seen(comment)),
  );
  const about = noticeAbout(record, comment);
  return notifying(
    { ...event, after: snapshotOf(comment) },
    mentionNotice(record, comment, idsOf(comment.mentioned_members)),
    {
      action: 'COMMENT',
      verb: 'replied to you on',
      to: [comment.parent_comment?.sender?.id ?? null],
      ...about,
    },
    {
      action: 'COMMENT',
      verb: 'commented on',
      to: record.follower_ids,
      toCommenters: true,
      ...about,
    },
  );
}

export function commentUpdated(
  record: WorkRecord,
  before: WholeComment,
  after: WholeComment,
  firstMentionedIds: string[],
): DomainEvent {
  const event = commentEvent('comment.updated', record, after, (seen) =>
    upsertOf('comment', seen(after), seen(before)),
  );
  return notifying(
    { ...event, before: snapshotOf(before), after: snapshotOf(after) },
    mentionNotice(record, after, firstMentionedIds),
  );
}

export const commentDeleted = (record: WorkRecord, comment: WholeComment): DomainEvent => ({
  ...commentEvent('comment.deleted', record, comment, (seen) =>
    deletionOf('comment', seen(comment)),
  ),
  before: snapshotOf(comment),
});
