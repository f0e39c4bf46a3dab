import type { HeadsPacket } from '@contract/realtime';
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
  read(api: Api): Promise<{ heads: HeadsPacket; parts: Part[] }>;
}
