import { type ProjectScope, contributorIdsOf } from '../../contract/projects';
import {
  bothStreamsOf,
  type Change,
  type ChangeKind,
  refreshOf,
  STREAMS,
  type VersionedRecord,
} from '../../contract/realtime';
import type { EventType, KindName } from '../../contract/record-kinds';
import {
  type DomainEvent,
  loggedEvent,
  type Push,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import { assertDefined, pick } from '../../platform/utils/collections';
import { type Counting } from './hidden-counts';

export const refreshInProject = (projectId: string, kind: ChangeKind, id?: string): Push => ({
  streams: bothStreamsOf(projectId),
  change: refreshOf(kind, id),
});

/** For a record that is the same for staff and clients. One whose counts are not, Clients read again. */
export const pushInProject = (projectId: string, change: Change): Push => ({
  streams: bothStreamsOf(projectId),
  change,
  forClients: (change.data as Counting | null)?.hidden_counts
    ? refreshOf(change.kind, change.id)
    : undefined,
});

/** An assignee who has left the project keeps the work in name, but hears no more of it. */
export function staffStreamsOf(project: ProjectScope, assigneeIds: (string | null)[]): string[] {
  const hearing = contributorIdsOf(project).filter((id) => assigneeIds.includes(id));
  return [STREAMS.project(project.id), ...hearing.map(STREAMS.member)];
}

type NamedRecord = VersionedRecord & { name: string; project_id: string };

/** The logged and pushed event of a record that staff and clients see alike. */
export function recordEvent<Item extends NamedRecord>(
  type: EventType & `${KindName}.${string}`,
  loggedFields: readonly (keyof Item)[],
  { before, after }: States<Item>,
): DomainEvent {
  const [kind] = type.split('.') as [KindName];
  const record = assertDefined(after ?? before);
  const change = after ? upsertOf(kind, after, before) : deletionOf(kind, record);
  const subject = { kind, ...pick(record, ['id', 'name', 'project_id']) };
  return {
    ...loggedEvent(type, subject, pushInProject(record.project_id, change)),
    ...snapshotsOf({ before, after }, (state) => pick(state, loggedFields)),
  };
}
