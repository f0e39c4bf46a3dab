import type { Change, HeadsPacket } from '@contract/realtime';
import type { Api } from '../api/client';
import type { LiveQuery } from './live-query';

/** A query, with what its first read would give. */
export interface Part {
  live: LiveQuery<unknown>;
  data: unknown;
}

export const partOf = <Data>(live: LiveQuery<Data>, data: NoInfer<Data>): Part => ({ live, data });

/** One request that stands for the first reads of several queries. */
export interface Preload {
  /** One of them. If the cache holds it, the request is not needed. */
  sample: LiveQuery<unknown>;
  /** Each part holds at least the versions in `heads`. */
  read(api: Api): Promise<Preloaded>;
}

export interface Preloaded {
  heads: HeadsPacket;
  parts: Part[];
}

export interface Heard {
  change: Change;
  stream: string;
}

/** The preloads under way, each with the changes that have arrived since it left. */
export class PendingPreloads {
  private readonly byKey = new Map<string, { done: Promise<void>; missed: Heard[] }>();

  constructor(
    private readonly api: Api,
    private readonly fill: (preload: Preload, answer: Preloaded, missed: Heard[]) => void,
  ) {}

  /** It never fails: the queries then read for themselves, and show what is wrong. */
  start(preload: Preload): Promise<void> {
    const key = JSON.stringify(preload.sample.key);
    const pending = this.byKey.get(key);
    if (pending) return pending.done;
    const missed: Heard[] = [];
    const done = preload
      .read(this.api)
      .then(
        (answer) => this.fill(preload, answer, missed),
        () => undefined,
      )
      .finally(() => this.byKey.delete(key));
    this.byKey.set(key, { done, missed });
    return done;
  }

  hear(heard: Heard): void {
    for (const { missed } of this.byKey.values()) missed.push(heard);
  }
}
