import { fork } from 'node:child_process';
import { on } from 'node:events';
import { join } from 'node:path';
import type { ChangeKind } from '../server/contract/realtime';
import { assertDefined } from '../server/platform/utils/collections';
import type { Arrival, WatchOrder } from './watchers';

const LONGEST_RUN_MS = 10 * 60_000;

/** The watching sockets live in another process, so that they do not slow the one that writes. */
export class WatcherProcess {
  private readonly child = fork(join(__dirname, 'watchers.js'));
  private readonly inbox = on(this.child, 'message', {
    signal: AbortSignal.timeout(LONGEST_RUN_MS),
  });

  async watch(order: WatchOrder): Promise<void> {
    this.child.send(order);
    await this.inbox.next();
  }

  /** Waits for one push of each kind, in whatever order they come. */
  async arrivalsOf<Kind extends ChangeKind>(...kinds: Kind[]): Promise<Record<Kind, Arrival>> {
    const arrivals: Arrival[] = [];
    while (arrivals.length < kinds.length)
      arrivals.push(((await this.inbox.next()).value as [Arrival])[0]);
    const arrivalOf = (kind: Kind): Arrival =>
      assertDefined(arrivals.find(({ packet }) => packet.changes[0]?.kind === kind));
    const entries = kinds.map((kind) => [kind, arrivalOf(kind)]);
    return Object.fromEntries(entries) as Record<Kind, Arrival>;
  }

  stop(): void {
    this.child.disconnect();
  }
}
