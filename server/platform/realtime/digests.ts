import { editOf } from '../../contract/edits';
import {
  type ChangeKind,
  type ChangePacket,
  type RefreshChange,
  refreshOf,
} from '../../contract/realtime';
import { digestRoomOf, type LiveServer } from './live-socket';

const DIGEST_DELAY_MS = 300;
/** Further edits are told only by their kind. */
const MOST_EDITS = 20;

interface Digest {
  version: number;
  count: number;
  /** Of which any record may have changed. */
  kinds: Set<ChangeKind>;
  edits: RefreshChange[];
  timer: NodeJS.Timeout;
}

/** Folds a busy project's changes into one refresh for the pages that span projects. */
export class Digests {
  private readonly pending = new Map<string, Digest>();

  constructor(private readonly server: LiveServer) {}

  add({ stream, version, changes }: ChangePacket): void {
    if (!this.server.sockets.adapter.rooms.has(digestRoomOf(stream))) return;
    const digest = this.pending.get(stream) ?? this.open(stream);
    digest.version = Math.max(digest.version, version);
    digest.count += 1;
    for (const change of changes) {
      const edit = digest.edits.length < MOST_EDITS ? editOf(change) : undefined;
      if (edit) digest.edits.push({ ...refreshOf(change.kind, change.id), edit });
      else digest.kinds.add(change.kind);
    }
  }

  stop(): void {
    for (const { timer } of this.pending.values()) clearTimeout(timer);
  }

  private open(stream: string): Digest {
    const timer = setTimeout(() => this.send(stream, digest), DIGEST_DELAY_MS);
    const digest: Digest = { version: 0, count: 0, kinds: new Set(), edits: [], timer };
    this.pending.set(stream, digest);
    return digest;
  }

  private send(stream: string, { version, count, kinds, edits }: Digest): void {
    this.pending.delete(stream);
    const changes = [
      ...[...kinds].map((kind) => refreshOf(kind)),
      ...edits.filter(({ kind }) => !kinds.has(kind)),
    ];
    // If this node missed a version, `since` comes out too high and the client sees the gap.
    const packet = { stream, version, since: version - count, changes };
    this.server.local.to(digestRoomOf(stream)).except(stream).emit('change', packet);
  }
}
