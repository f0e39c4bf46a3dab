import {
  type Change,
  type ChangeKind,
  type RecordChange,
  refreshOf,
  type VersionedRecord,
} from '../../contract/realtime';
import { changedFields, pick } from '../records';
import type { Push } from './domain-event';

/** Past this, reading a page again is cheaper for a client than applying each record. */
const MOST_CHANGES_PER_MESSAGE = 100;

export function upsertOf<Data extends VersionedRecord>(
  kind: ChangeKind,
  data: Data,
  before?: Data,
): RecordChange<Data> {
  if (!before) return { kind, id: data.id, op: 'upsert', data };
  // Descriptions are large, and no list is filtered or sorted by them.
  const fields = changedFields(before, data).filter((field) => field !== 'description');
  return { kind, id: data.id, op: 'upsert', data, was: pick(before, fields) };
}

export function deletionOf<Data extends VersionedRecord>(kind: ChangeKind, last: Data): Change {
  return { kind, id: last.id, op: 'delete', data: { ...last, version: last.version + 1 } };
}

export function refreshesFor(changes: Change[]): Change[] {
  return [...new Set(changes.map(({ kind }) => kind))].map((kind) => refreshOf(kind));
}

export function changesByStream(pushes: Push[]): Map<string, Change[]> {
  const byStream = new Map<string, Change[]>();
  for (const { streams, change } of pushes) {
    for (const stream of new Set(streams)) {
      const changes = byStream.get(stream) ?? [];
      changes.push(change);
      byStream.set(stream, changes);
    }
  }
  for (const [stream, changes] of byStream) {
    if (changes.length > MOST_CHANGES_PER_MESSAGE) byStream.set(stream, refreshesFor(changes));
  }
  return byStream;
}
