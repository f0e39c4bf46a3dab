import type { ChangePacket } from '@contract/realtime';

/** Two commits can be announced out of order, so a gap gets this long to close by itself. */
const GAP_WAIT_MS = 250;

interface StreamState {
  /** Every version up to this one has been applied, or is covered by a read. */
  version: number;
  /** The highest version that is known to exist. */
  head: number;
  /** Messages that came after a gap. */
  early: { since: number; version: number }[];
  timer?: ReturnType<typeof setTimeout>;
}

/** Follows each stream's gapless version, and reports when something was missed. */
export class StreamTracker {
  private readonly streams = new Map<string, StreamState>();

  constructor(
    /** A read that holds version `upTo` has missed nothing. */
    private readonly onMissed: (stream: string, upTo: number) => void,
  ) {}

  /** Returns false for a packet that was already applied. */
  receive({ stream, version, since = version - 1 }: ChangePacket): boolean {
    const state = this.streams.get(stream);
    if (!state) return true;
    if (version <= state.version) return false;

    // Applied after a later refresh, its records could undo what that refresh reads.
    const isLate = state.early.some((early) => early.version > version);
    state.early = [...state.early, { since, version }].sort((a, b) => a.version - b.version);
    for (const early of state.early) {
      if (early.since <= state.version) state.version = Math.max(state.version, early.version);
    }
    state.early = state.early.filter((early) => early.version > state.version);
    this.expect(stream, version);
    if (isLate) this.onMissed(stream, Infinity);
    return true;
  }

  /** The server has this version. Its push may still be on the way. */
  expect(stream: string, version: number): void {
    const state = this.streams.get(stream);
    if (!state) return this.skipTo(stream, version);

    state.head = Math.max(state.head, version);
    if (state.version < state.head) {
      state.timer ??= setTimeout(() => this.skipTo(stream, state.head), GAP_WAIT_MS);
    } else {
      clearTimeout(state.timer);
      state.timer = undefined;
    }
  }

  /** The server has this version, and no push for it will come. */
  skipTo(stream: string, version: number): void {
    const state = this.streams.get(stream);
    if (state && state.version >= version) return;
    this.forget(stream);
    const head = Math.max(version, state?.head ?? 0);
    this.streams.set(stream, { version: head, head, early: [] });
    this.onMissed(stream, head);
  }

  headOf(stream: string): number {
    return this.streams.get(stream)?.head ?? 0;
  }

  streamNames(): string[] {
    return [...this.streams.keys()];
  }

  forget(stream: string): void {
    clearTimeout(this.streams.get(stream)?.timer);
    this.streams.delete(stream);
  }

  forgetAll(): void {
    for (const stream of this.streams.keys()) this.forget(stream);
  }
}
