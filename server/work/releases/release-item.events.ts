import type { Change } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import type { Abridged } from '../../platform/database/rich-record-source';
import {
  type DomainEvent,
  loggedEvent,
  type Push,
  type Snapshot,
  snapshotsOfUpdate,
} from '../../platform/unit-of-work/domain-event';
import { assignmentNotices, NOTICES, notifying } from '../../platform/unit-of-work/notice';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import { pick } from '../../platform/utils/collections';
import { noticeOfChanges } from '../../records/registry/changed-fields';
import { pushInProject, refreshInProject } from '../../records/registry/record-events';
import { recounter } from '../projects/project-references';
import { ReleaseItemEntity } from './release.entity';
import { RELEASE_ITEMS } from './release.presenter';
import type { ReleaseItem } from './releases.dto';

function snapshotOf(item: Abridged<ReleaseItem>): Snapshot {
  return {
    ...pick(item, ['content', 'description', 'is_completed']),
    release: pick(item.release, ['id', 'name']),
    members: item.members.map((member) => pick(member, ['id', 'name'])),
  };
}

function eventOf(type: EventType, item: Abridged<ReleaseItem>, change: Change): DomainEvent {
  const { id, project_id, content } = item;
  return loggedEvent(
    type,
    { kind: 'release-item', id, project_id, name: content },
    pushInProject(project_id, change),
  );
}

export const followersOfItem = (item: Abridged<ReleaseItem>): string[] => [
  item.created_by,
  ...item.member_ids,
];

/** Tasks and bugs name their item. */
export const refreshesOfLinked = ({ project_id }: { project_id: string }): Push[] => [
  refreshInProject(project_id, 'task'),
  refreshInProject(project_id, 'bug'),
];

export function itemCreated(item: Abridged<ReleaseItem>): DomainEvent {
  const event = eventOf('release_item.created', item, upsertOf('release-item', item));
  return notifying(
    { ...event, after: snapshotOf(item) },
    ...assignmentNotices([], item.member_ids),
  );
}

export function itemUpdated(
  before: Abridged<ReleaseItem>,
  after: Abridged<ReleaseItem>,
): DomainEvent {
  const event = {
    ...eventOf('release_item.updated', after, upsertOf('release-item', after, before)),
    ...snapshotsOfUpdate(snapshotOf(before), snapshotOf(after)),
  };
  if (before.content !== after.content) event.pushes.push(...refreshesOfLinked(after));
  const isCompleted = after.is_completed && !before.is_completed;
  return notifying(event, ...assignmentNotices(before.member_ids, after.member_ids), {
    action: 'UPDATE',
    message: isCompleted ? NOTICES.completed : noticeOfChanges(event),
    toFollowers: true,
    to: followersOfItem(after),
  });
}

export function itemDeleted(item: Abridged<ReleaseItem>): DomainEvent {
  const event = eventOf('release_item.deleted', item, deletionOf('release-item', item));
  event.pushes.push(...refreshesOfLinked(item));
  return notifying(
    { ...event, before: snapshotOf(item) },
    { action: 'DELETE', message: NOTICES.deleted, toFollowers: true, to: followersOfItem(item) },
  );
}

/** An item shows its numbers of tasks and bugs. */
export const recountReleaseItems = recounter(
  'release-item',
  ReleaseItemEntity,
  RELEASE_ITEMS,
  'release_item_id',
);
