import { type Change, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import {
  type DomainEvent,
  loggedEvent,
  type Push,
  type Snapshot,
} from '../../platform/unit-of-work/domain-event';
import { forNotifier, type Notice, notifying } from '../../platform/unit-of-work/notice';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import { idsOf, pick } from '../../platform/utils/collections';
import type { ProjectRecord } from '../registry/records.reader';
import type { Comment } from './comment-views.dto';
import { COMMENT_NOTICES } from './comment.messages';
import { commentForClients, commentForStaff, type WholeComment } from './comment.presenter';

type View = (comment: WholeComment) => Comment;

/** The clients' stream does not even gain a version from an internal comment. */
function pushesOf(
  record: ProjectRecord,
  { project_id, is_internal }: Comment,
  changeFor: (view: View) => Change,
): Push[] {
  const toStaff = {
    streams: [STREAMS.project(project_id)],
    change: changeFor(commentForStaff),
  };
  if (is_internal || record.is_hidden_from_clients) return [toStaff];
  return [
    toStaff,
    { streams: [STREAMS.projectClients(project_id)], change: changeFor(commentForClients) },
  ];
}

/** For a like, or a change to the comment that it replies to. */
export const commentPushes = (record: ProjectRecord, comment: WholeComment): Push[] =>
  pushesOf(record, comment, (view) => upsertOf('comment', view(comment), view(comment)));

const snapshotOf = (comment: Comment): Snapshot =>
  pick(comment, ['entity_type', 'entity_id', 'is_internal', 'content', 'attachments']);

function commentEvent(
  type: EventType,
  record: ProjectRecord,
  comment: Comment,
  changeFor: (view: View) => Change,
): DomainEvent {
  const subject = {
    kind: 'comment',
    id: comment.id,
    name: record.name,
    project_id: record.project_id,
  } as const;
  return forNotifier(loggedEvent(type, subject, ...pushesOf(record, comment, changeFor)));
}

function noticeAbout(
  { kind, id, name, project_id, prefix_code }: ProjectRecord,
  comment: Comment,
): Pick<Notice, 'about' | 'isInternal'> {
  return {
    about: { kind, id, name, project_id, prefix_code: prefix_code ?? undefined },
    isInternal: comment.is_internal,
  };
}

function mentionNotice(record: ProjectRecord, after: Comment, to: string[]): Notice {
  return {
    action: 'MENTIONED',
    message: COMMENT_NOTICES.mentioned,
    to,
    ...noticeAbout(record, after),
  };
}

export function commentCreated(record: ProjectRecord, comment: WholeComment): DomainEvent {
  const event = commentEvent('comment.created', record, comment, (view) =>
    upsertOf('comment', view(comment)),
  );
  const about = noticeAbout(record, comment);
  return notifying(
    { ...event, after: snapshotOf(comment) },
    mentionNotice(record, comment, idsOf(comment.mentioned_members)),
    {
      action: 'COMMENT',
      message: COMMENT_NOTICES.replied,
      to: [comment.parent_comment?.sender?.id ?? null],
      ...about,
    },
    {
      action: 'COMMENT',
      message: COMMENT_NOTICES.added,
      to: record.follower_ids,
      toCommenters: true,
      ...about,
    },
  );
}

export function commentUpdated(
  record: ProjectRecord,
  before: WholeComment,
  after: WholeComment,
  firstMentionedIds: string[],
): DomainEvent {
  const event = commentEvent('comment.updated', record, after, (view) =>
    upsertOf('comment', view(after), view(before)),
  );
  return notifying(
    { ...event, before: snapshotOf(before), after: snapshotOf(after) },
    mentionNotice(record, after, firstMentionedIds),
  );
}

export const commentDeleted = (record: ProjectRecord, comment: WholeComment): DomainEvent => ({
  ...commentEvent('comment.deleted', record, comment, (view) =>
    deletionOf('comment', view(comment)),
  ),
  before: snapshotOf(comment),
});
