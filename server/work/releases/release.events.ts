import { defineMessages } from '../../contract/messages';
import { projectPath, releasePath } from '../../contract/pages';
import { leadIdsOf, type ProjectScope } from '../../contract/projects';
import type { EventType } from '../../contract/record-kinds';
import { isConfirmed } from '../../contract/releases';
import type { Abridged } from '../../platform/database/rich-record-source';
import { announced, type DomainEvent } from '../../platform/unit-of-work/domain-event';
import { type Notice, notifying } from '../../platform/unit-of-work/notice';
import { noticeOfChanges } from '../../records/registry/changed-fields';
import { recordEvent, refreshInProject } from '../../records/registry/record-events';
import { recounter } from '../projects/project-references';
import { ReleaseEntity } from './release.entity';
import { RELEASES } from './release.presenter';
import type { Release, ReleaseItem } from './releases.dto';

export const RELEASE_NOTICES = defineMessages('notice.release', {
  created: '{actor} planned the release {record}',
  updated: '{actor} updated the release {record}',
  changedFields: '{actor} changed the {fields} of the release {record}',
  confirmationAsked: '{actor} asks you to confirm the release {record}',
  confirmed: '{actor} confirmed the release {record}',
  sentBack: '{actor} sent back the release {record}',
  reopened: '{actor} reopened the release {record}',
  deleted: '{actor} deleted the release {record}',
  restored: '{actor} restored the release {record}',
});

const LOGGED_FIELDS = ['name', 'target_date', 'status', 'reason'] as const;

function askingClients(project: ProjectScope, after: Release, before?: Release): Notice {
  const isAsked = after.status === 'CLIENT_CONFIRMING' && before?.status !== after.status;
  return {
    action: 'UPDATE',
    message: RELEASE_NOTICES.confirmationAsked,
    to: isAsked ? project.stakeholder_ids : [],
    url: releasePath(after.id),
  };
}

/** The leads, whoever made it, and the members of its items. */
const teamOf = (
  project: ProjectScope,
  release: Release,
  items: Abridged<ReleaseItem>[],
): string[] => [
  release.created_by,
  ...leadIdsOf(project),
  ...items.flatMap(({ member_ids }) => member_ids),
];

export function releaseCreated(project: ProjectScope, after: Release): DomainEvent {
  return notifying(
    announced(recordEvent('release.created', LOGGED_FIELDS, { after })),
    askingClients(project, after),
    {
      action: 'UPDATE',
      message: RELEASE_NOTICES.created,
      to: teamOf(project, after, []),
      url: releasePath(after.id),
    },
  );
}

interface ReleaseUpdate {
  before: Release;
  after: Release;
  items: Abridged<ReleaseItem>[];
}

function eventOf(
  type: `release.${string}` & EventType,
  { before, after }: ReleaseUpdate,
): DomainEvent {
  const event = announced(recordEvent(type, LOGGED_FIELDS, { before, after }));
  // Items carry their release's name and status.
  if (before.name !== after.name || before.status !== after.status)
    event.pushes.push(refreshInProject(after.project_id, 'release-item'));
  return event;
}

export function releaseUpdated(project: ProjectScope, change: ReleaseUpdate): DomainEvent {
  const { before, after, items } = change;
  const event = eventOf('release.updated', change);
  const isReopened = isConfirmed(before) && !isConfirmed(after);
  return notifying(event, askingClients(project, after, before), {
    action: 'UPDATE',
    message: isReopened ? RELEASE_NOTICES.reopened : noticeOfChanges(event, RELEASE_NOTICES),
    toFollowers: true,
    to: [...teamOf(project, after, items), ...(isReopened ? project.stakeholder_ids : [])],
    url: releasePath(after.id),
  });
}

export function releaseDecided(project: ProjectScope, change: ReleaseUpdate): DomainEvent {
  const { after, items } = change;
  const [type, action, message] = isConfirmed(after)
    ? (['release.confirmed', 'APPROVED', RELEASE_NOTICES.confirmed] as const)
    : (['release.sent_back', 'REJECTED', RELEASE_NOTICES.sentBack] as const);
  const to = teamOf(project, after, items);
  return notifying(eventOf(type, change), {
    action,
    message,
    to,
    toFollowers: true,
    url: releasePath(after.id),
  });
}

export function releaseDeleted(
  project: ProjectScope,
  before: Release,
  items: Abridged<ReleaseItem>[],
): DomainEvent {
  return notifying(announced(recordEvent('release.deleted', LOGGED_FIELDS, { before })), {
    action: 'DELETE',
    message: RELEASE_NOTICES.deleted,
    toFollowers: true,
    to: teamOf(project, before, items),
    url: projectPath(project.id, 'releases'),
    isMain: true,
  });
}

/** After any change to their items, so that a confirmation of the version before it is refused. */
export const recountReleases = recounter('release', ReleaseEntity, RELEASES, 'release_id');
