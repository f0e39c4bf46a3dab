import {
  type Change,
  type ChangeKind,
  isClientStream,
  type RecordChange,
  refreshOf,
  STREAMS,
  type VersionedRecord,
} from '../../contract/realtime';
import { changedFields, pick } from '../utils/collections';
import type { Push } from './domain-event';

/** Past this, reading a page again is cheaper for a client than applying each record. */
const MOST_CHANGES_PER_PACKET = 100;
/** Every tab that watches gets a packet, whether or not it shows those records. */
const MOST_BYTES_PER_PACKET = 512 * 1024;

const RICH_TEXT_FIELDS = ['description', 'content'];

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

interface PendingPacket {
  /** Dropped once they are too many or too large. */
  changes?: Change[];
  bytes: number;
  kinds: Set<ChangeKind>;
}

/** An abridged record would blank out its text on every screen, so it counts as too large. */
const sizeOf = (change: Change): number =>
  Object.entries(change.data ?? {}).some(
    ([field, value]) => value === undefined && RICH_TEXT_FIELDS.includes(field),
  )
    ? Infinity
    : Buffer.byteLength(JSON.stringify(change));

/** Gathers one commit's pushes into a packet for each stream. */
export class PushCollector {
  private readonly packets = new Map<string, PendingPacket>();

  add({ streams, change, forClients }: Push): void {
    let bytes: number | undefined;
    for (const stream of new Set(streams)) {
      const packet = this.packets.get(stream) ?? { changes: [], bytes: 0, kinds: new Set() };
      this.packets.set(stream, packet);
      packet.kinds.add(change.kind);
      if (!packet.changes) continue;
      packet.changes.push(forClients && isClientStream(stream) ? forClients : change);
      packet.bytes += bytes ??= sizeOf(change);
      if (packet.changes.length > MOST_CHANGES_PER_PACKET || packet.bytes > MOST_BYTES_PER_PACKET)
        packet.changes = undefined;
    }
  }

  changesByStream(): Map<string, Change[]> {
    return new Map(
      [...this.packets].map(([stream, { changes, kinds }]) => [
        stream,
        changes ?? [...kinds].map((kind) => refreshOf(kind)),
      ]),
    );
  }
}

export const accountRefresh = (memberId: string): Push => ({
  streams: [STREAMS.member(memberId)],
  change: refreshOf('account'),
});
