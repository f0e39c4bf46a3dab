import { projectPath, releasePath } from '../../contract/pages';
import { leadIdsOf, type ProjectScope } from '../../contract/projects';
import type { EventType } from '../../contract/record-kinds';
import { isConfirmed } from '../../contract/releases';
import type { Abridged } from '../../platform/database/rich-record-source';
import { announced, type DomainEvent } from '../../platform/unit-of-work/domain-event';
import { type Notice, notifying } from '../../platform/unit-of-work/notice';
import { verbOfChanges } from '../../records/registry/changed-fields';
import { recordEvent, refreshInProject } from '../../records/registry/record-events';
import type { ReleaseItem } from './items.dto';
import type { Release } from './releases.dto';

const LOGGED_FIELDS = ['name', 'target_date', 'status', 'reason'] as const;

function askingClients(project: ProjectScope, after: Release, before?: Release): Notice {
  const isAsked = after.status === 'CLIENT_CONFIRMING' && before?.status !== after.status;
  return {
    action: 'UPDATE',
    verb: 'asks you to confirm the release',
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
      verb: 'planned the release',
      to: teamOf(project, after, []),
      url: releasePath(after.id),
    },
  );
}

interface Revision {
  before: Release;
  after: Release;
  items: Abridged<ReleaseItem>[];
}

function eventOf(type: `release.${string}` & EventType, { before, after }: Revision): DomainEvent {
  const event = announced(recordEvent(type, LOGGED_FIELDS, { before, after }));
  // Items carry their release's name and status.
  if (before.name !== after.name || before.status !== after.status)
    event.pushes.push(refreshInProject(after.project_id, 'release-item'));
  return event;
}

export function releaseUpdated(project: ProjectScope, revision: Revision): DomainEvent {
  const { before, after, items } = revision;
  const event = eventOf('release.updated', revision);
  const isReopened = isConfirmed(before) && !isConfirmed(after);
  return notifying(event, askingClients(project, after, before), {
    action: 'UPDATE',
    verb: `${isReopened ? 'reopened' : verbOfChanges(event)} the release`,
    to: [...teamOf(project, after, items), ...(isReopened ? project.stakeholder_ids : [])],
    url: releasePath(after.id),
  });
}

export function releaseDecided(project: ProjectScope, revision: Revision): DomainEvent {
  const { after, items } = revision;
  const audience = { to: teamOf(project, after, items), url: releasePath(after.id) };
  return isConfirmed(after)
    ? notifying(eventOf('release.confirmed', revision), {
        ...audience,
        action: 'APPROVED',
        verb: 'confirmed the release',
      })
    : notifying(eventOf('release.sent_back', revision), {
        ...audience,
        action: 'REJECTED',
        verb: 'sent back the release',
      });
}

export function releaseDeleted(
  project: ProjectScope,
  before: Release,
  items: Abridged<ReleaseItem>[],
): DomainEvent {
  return notifying(announced(recordEvent('release.deleted', LOGGED_FIELDS, { before })), {
    action: 'DELETE',
    verb: 'deleted the release',
    to: teamOf(project, before, items),
    url: projectPath(project.id, 'releases'),
    isMain: true,
  });
}
