import { DEPLOYED_STATUSES } from '../../contract/bugs';
import { defineMessages, type Message } from '../../contract/messages';
import { isClient, type Viewer } from '../../contract/people';
import { leadIdsOf, type ProjectScope } from '../../contract/projects';
import { type Change } from '../../contract/realtime';
import { isCancelled } from '../../contract/tasks';
import type { Abridged } from '../../platform/database/rich-record-source';
import {
  announced,
  type DomainEvent,
  type EventSubject,
  loggedEvent,
  type Push,
  type Snapshot,
  snapshotsOfUpdate,
} from '../../platform/unit-of-work/domain-event';
import {
  assignmentNotices,
  followersNotice,
  NOTICES,
  notifying,
} from '../../platform/unit-of-work/notice';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import { pick, uniqueIds } from '../../platform/utils/collections';
import { noticeOfChanges } from '../../records/registry/changed-fields';
import { staffStreamsOf } from '../../records/registry/record-events';
import { namesOfTags } from '../tags/tag.presenter';
import { pushesToClients } from '../client-sight/client-pushes';
import type { Bug } from './bug-views.dto';
import { bugForClients } from './bug.presenter';
import { noticesOfEdit } from '../client-sight/client-notices';

const BUG_NOTICES = defineMessages('notice.bug', {
  reported: '{actor} reported {record}',
  resolved: '{actor} resolved {record}',
  readyToTest: '{actor} asks for a retest of {record}',
});

/** A bug's form has its own label for the date. */
const OWN_FIELDS = defineMessages('changedField.bug', { deadline: 'deadline' });

export function snapshotOfBug(bug: Abridged<Bug>): Snapshot {
  return {
    ...pick(bug, [
      'title',
      'description',
      'expected_result',
      'record_link',
      'image_links',
      'video_links',
      'status',
      'is_resolved',
      'severity',
      'priority',
      'deadline',
      'estimate_hour',
      'week_goal',
      'release_item',
    ]),
    feature: bug.feature_info,
    tags: namesOfTags(bug.tags),
    assignee: bug.member && pick(bug.member, ['id', 'name']),
  };
}

export const subjectOfBug = (bug: Abridged<Bug>): EventSubject => ({
  kind: 'bug',
  name: bug.title,
  ...pick(bug, ['id', 'project_id', 'prefix_code']),
});

export const followersOfBug = (bug: Abridged<Bug>): (string | null)[] => [
  bug.creator_id,
  bug.member_id,
];

type Redact = (bug: Abridged<Bug>) => Abridged<Bug>;

function pushesOf(
  project: ProjectScope,
  states: Abridged<Bug>[],
  changeFor: (redact: Redact) => Change,
): Push[] {
  const streams = staffStreamsOf(
    project,
    states.map((bug) => bug.member_id),
  );
  return [
    { streams, change: changeFor((bug) => bug) },
    ...pushesToClients(project.id, states, changeFor(bugForClients)),
  ];
}

export const bugAdded = (project: ProjectScope, bug: Abridged<Bug>): Push[] =>
  pushesOf(project, [bug], (redact) => upsertOf('bug', redact(bug)));

export const bugRemoved = (project: ProjectScope, bug: Abridged<Bug>): Push[] =>
  pushesOf(project, [bug], (redact) => deletionOf('bug', redact(bug)));

/** Discord hears of a bug that is filed as critical, or raised to it. */
export function announcedIfCritical(
  event: DomainEvent,
  after: Abridged<Bug>,
  before?: Abridged<Bug>,
): DomainEvent {
  const becameCritical = after.severity === 'CRITICAL' && before?.severity !== 'CRITICAL';
  return becameCritical ? announced(event) : event;
}

/** A Client cannot assign a bug, so those who can are told of it. */
export function bugCreated(project: ProjectScope, bug: Abridged<Bug>, author: Viewer): DomainEvent {
  const event = loggedEvent('bug.created', subjectOfBug(bug), ...bugAdded(project, bug));
  return notifying(
    announcedIfCritical({ ...event, after: snapshotOfBug(bug) }, bug),
    ...assignmentNotices([], uniqueIds([bug.member_id])),
    {
      action: 'UPDATE',
      message: BUG_NOTICES.reported,
      to: isClient(author) ? [...leadIdsOf(project), project.qc_id] : [],
    },
  );
}

function noticeOfStatus(before: Abridged<Bug>, after: Abridged<Bug>): Message | undefined {
  if (after.is_resolved && !before.is_resolved) return BUG_NOTICES.resolved;
  if (isCancelled(after) && !isCancelled(before)) return NOTICES.cancelled;
  if (before.status !== after.status && DEPLOYED_STATUSES.includes(after.status))
    return BUG_NOTICES.readyToTest;
  return undefined;
}

export function bugUpdated(
  project: ProjectScope,
  before: Abridged<Bug>,
  after: Abridged<Bug>,
): DomainEvent {
  const pushes = pushesOf(project, [before, after], (redact) =>
    upsertOf('bug', redact(after), redact(before)),
  );
  const event = {
    ...loggedEvent('bug.updated', subjectOfBug(after), ...pushes),
    ...snapshotsOfUpdate(snapshotOfBug(before), snapshotOfBug(after)),
  };
  return notifying(
    announcedIfCritical(event, after, before),
    ...assignmentNotices(uniqueIds([before.member_id]), uniqueIds([after.member_id])),
    ...noticesOfEdit(event, after, (shown) =>
      followersNotice(
        'UPDATE',
        followersOfBug(after),
        noticeOfStatus(before, after) ?? noticeOfChanges(shown, NOTICES, OWN_FIELDS),
      ),
    ),
  );
}

export function bugDeleted(project: ProjectScope, bug: Abridged<Bug>): DomainEvent {
  const event = loggedEvent('bug.deleted', subjectOfBug(bug), ...bugRemoved(project, bug));
  return notifying(
    { ...event, before: snapshotOfBug(bug) },
    followersNotice('DELETE', followersOfBug(bug)),
  );
}
