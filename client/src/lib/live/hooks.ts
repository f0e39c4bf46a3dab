import type { VersionedRecord } from '@contract/realtime';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { createContext, useContext, useEffect, useState } from 'react';
import type { Api } from '../api/client';
import type { Page } from '../api/types';
import type { LiveCache } from './live-cache';
import type { LiveList, LiveQuery } from './live-query';
import { listWithPending, pendingWritesAtom, recordWithPending } from './optimistic';
import type { Preload } from './preload';

export const LiveCacheContext = createContext<LiveCache | null>(null);

export function useLiveCache(): LiveCache {
  const cache = useContext(LiveCacheContext);
  // eslint-disable-next-line weekline/no-bare-text -- for developers
  if (!cache) throw new Error('This screen needs a signed-in member');
  return cache;
}

export const useApi = (): Api => useLiveCache().api;

/** `data` is undefined until the first read succeeds. */
export interface Loadable<Data> {
  data: Data | undefined;
  error: Error | null;
  retry: () => void;
}

interface Options {
  /** Shows the last result while one with other filters loads. */
  keepsPrevious?: boolean;
  /** Also reads it this often, for what changes without a write. */
  everyMs?: number;
}

export function useLive<Data>(
  live: LiveQuery<Data>,
  { keepsPrevious, everyMs }: Options = {},
): Loadable<Data> {
  const options = { ...useLiveCache().optionsFor(live), refetchInterval: everyMs };
  const { data, error, refetch } = useQuery(
    keepsPrevious ? { ...options, placeholderData: keepPreviousData } : options,
  );
  return { data, error, retry: () => void refetch() };
}

/** Whether a screen may now be drawn from the cache. It asks once, as it is mounted. */
export function usePreloaded(preload: Preload | undefined): boolean {
  const cache = useLiveCache();
  const [awaited, setAwaited] = useState(() =>
    preload && !cache.has(preload.sample) ? preload : undefined,
  );
  useEffect(() => {
    if (awaited) void cache.preload(awaited).then(() => setAwaited(undefined));
  }, [cache, awaited]);
  return !awaited;
}

export interface LiveRecord<Item> extends Loadable<Item | null> {
  /** It was deleted, or hidden, while on screen. `data` is how it last looked. */
  isGone: boolean;
}

export function useLiveRecord<Item extends VersionedRecord>(
  live: LiveQuery<Item | null>,
): LiveRecord<Item> {
  const cache = useLiveCache();
  const result = useLive(live);
  const writes = useAtomValue(pendingWritesAtom);
  const [last, setLast] = useState(() => cache.peek<Item>(live.peekIn, live.recordId));
  if (result.data && result.data !== last) setLast(result.data);

  const pendingCreate = writes.find(
    ({ op, record }) => op === 'create' && record.id === live.recordId,
  );
  const record = result.data ?? last ?? (pendingCreate?.record as Item | undefined) ?? result.data;
  return {
    ...result,
    data: record && recordWithPending(record, writes),
    isGone: result.data === null && !!last,
  };
}

/** Loaded when all are. */
export function allLoaded<Parts extends object>(parts: {
  [Name in keyof Parts]: Loadable<Parts[Name]>;
}): Loadable<Parts> {
  const entries = Object.entries<Loadable<unknown>>(parts);
  const missing = entries.map(([, part]) => part).filter(({ data }) => data === undefined);
  return {
    data:
      missing.length > 0
        ? undefined
        : (Object.fromEntries(entries.map(([name, { data }]) => [name, data])) as Parts),
    error: missing.find(({ error }) => error)?.error ?? null,
    retry: () => missing.forEach(({ retry }) => retry()),
  };
}

export interface LiveListResult<Item, List extends Page<Item> = Page<Item>> extends Loadable<List> {
  hasMore: boolean;
  showMore: () => void;
}

export function useLiveList<Item extends VersionedRecord>(
  live: LiveList<Item>,
): LiveListResult<Item> {
  const result = usePaged(live);
  const writes = useAtomValue(pendingWritesAtom);
  return { ...result, data: result.data && listWithPending(result.data, live, writes) };
}

export function usePaged<List extends Page<unknown>>(
  live: LiveQuery<List>,
): LiveListResult<List['data'][number], List> {
  const cache = useLiveCache();
  const result = useLive(live);
  return {
    ...result,
    hasMore: !!result.data && result.data.data.length < result.data.total,
    showMore: () => cache.showMore(live),
  };
}
