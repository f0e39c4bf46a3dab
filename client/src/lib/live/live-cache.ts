import { FIRST_PAGE_SIZE, LIMITS } from '@contract/limits';
import {
  type Change,
  type HeadsPacket,
  type ChangeKind,
  projectIdOfStream,
  type RecordChange,
  refreshOf,
} from '@contract/realtime';
import {
  type Query,
  type QueryCacheNotifyEvent,
  QueryClient,
  type UseQueryOptions,
} from '@tanstack/react-query';
import type { io } from 'socket.io-client';
import { type Api, ApiFailure, createApi, isMaintenance } from '../api/client';
import type { Page } from '../api/types';
import { type ConnectionOptions, LiveConnection } from './live-connection';
import { isFedBy, type LiveQuery, type Reaction } from './live-query';
import { type Heard, PendingPreloads, type Preload, type Preloaded } from './preload';
import { Presence } from './presence';
import { Refetcher } from './refetcher';
import { SharedReads } from './shared-reads';

/** How long a preloaded query is kept while no screen shows it. */
const PRELOAD_KEPT_MS = 60 * 60_000;

export interface LiveCacheOptions extends ConnectionOptions {
  onPushed?: (change: RecordChange) => void;
  /** The least time between two rounds of reading stale queries again. */
  refetchIntervalMs?: number;
}

const liveOf = (query: Query): LiveQuery<unknown> => query.meta?.live as LiveQuery<unknown>;
const decidesRights = (query: Query): boolean => !!liveOf(query).decidesRights;
const spansProjects = (query: Query): boolean => liveOf(query).scope === 'projects';
const isTransient = (error: unknown): boolean =>
  !(error instanceof ApiFailure) || error.isTransient;

const lengthOf = (cached: unknown): number =>
  (cached as Partial<Page<unknown>> | null)?.data?.length ?? 0;

/** Merges reads, pushes and write responses. Independent of React and of any domain. */
export class LiveCache {
  readonly api: Api;
  readonly connection: LiveConnection;
  readonly presence = new Presence();
  readonly client = new QueryClient({
    defaultOptions: {
      queries: {
        staleTime: Infinity,
        refetchOnWindowFocus: 'always',
        refetchOnReconnect: 'always',
        retry: (failures, error) => failures < 2 && isTransient(error) && !isMaintenance(error),
      },
    },
  });

  /** Incremented when pushes were missed or summarised, to detect responses that may be stale. */
  private generation = 0;
  /** The generation in which each unanswered creation was first sent. */
  private readonly firstSent = new Map<string, number>();

  private readonly refetcher: Refetcher;
  /** The highest version pushed for each record, deletions included. */
  private readonly versions = new Map<string, number>();
  /** Tells a deleted record from one that has only gone out of sight. */
  readonly deletedIds = new Set<string>();
  /** The changes that arrived during each read in flight, to be replayed on its result. */
  private readonly flights = new Map<Query, Change[]>();
  private readonly sizes = new WeakMap<Query, number>();
  /** Those that hold what stands for a lost project. They go with their last screen, since it may come back. */
  private readonly emptied = new WeakSet<Query>();
  private readonly preloads: PendingPreloads;
  private readonly sharedReads: SharedReads;
  private readonly filledBy = new WeakMap<Query, Preload>();
  /** The streams' versions that preloads have told of. Any read that starts now holds them. */
  private knownVersions: HeadsPacket['versions'] = {};
  /** The versions that each query's read held, until a push changes its data. */
  private readonly readVersions = new WeakMap<Query, HeadsPacket['versions']>();

  constructor(options: LiveCacheOptions) {
    this.refetcher = new Refetcher(
      this.client,
      decidesRights,
      spansProjects,
      options.refetchIntervalMs,
    );
    this.api = createApi({ ...options, baseUrl: options.url });
    this.preloads = new PendingPreloads(this.api, (...loaded) => this.fill(...loaded));
    this.sharedReads = new SharedReads(this.api);
    this.client.getQueryCache().subscribe((event) => this.onCacheEvent(event));
    this.connection = new LiveConnection(options, {
      onChanges: (stream, changes) => {
        for (const change of changes) {
          if (this.apply(change, stream) && change.op === 'upsert') options.onPushed?.(change);
        }
      },
      onMissed: (stream, upTo) => this.markStale(stream, upTo),
      onRevoked: (stream) => this.revoke(stream),
      onHeads: () => this.refetcher.schedule(),
      onNewEpoch: () => {
        this.versions.clear();
        this.knownVersions = {};
        void this.client.resetQueries();
      },
    });
  }

  /** It reads without a socket too, and catches up once it has one. */
  connect(open: typeof io): void {
    if (!this.connection.socket) this.presence.follow(this.connection.connect(open));
  }

  optionsFor<Data>(live: LiveQuery<Data>): UseQueryOptions<Data> {
    return { queryKey: live.key, meta: { live }, queryFn: ({ signal }) => this.read(live, signal) };
  }

  has(live: LiveQuery<unknown>): boolean {
    return this.queryOf(live)?.state.data !== undefined;
  }

  /** For a record that a list holds. One that is still being created has nothing to read. */
  prefetch(live: LiveQuery<unknown>): void {
    if (this.peek(live.peekIn, live.recordId))
      void this.client.prefetchQuery(this.optionsFor(live));
  }

  preload(preload: Preload): Promise<void> {
    return this.has(preload.sample) ? Promise.resolve() : this.preloads.start(preload);
  }

  /** Lets a drawer open at once, on the copy of its record that a list on screen holds. */
  peek<Item>(kind: ChangeKind | undefined, id: string | undefined): Item | undefined {
    const lists = this.client
      .getQueryCache()
      .findAll({ type: 'active', predicate: (query) => !!kind && liveOf(query).kind === kind });
    return lists
      .flatMap((query) => (query.state.data as Page<Item & { id: string }> | undefined)?.data ?? [])
      .find((item) => item.id === id);
  }

  /** Doubles a list's size. It is refetched from the top, so that rows cannot shift between pages. */
  showMore(live: LiveQuery<{ data: unknown[] }>): void {
    const query = this.queryOf(live);

    if (!query || query.state.fetchStatus !== 'idle') return;
    this.sizes.set(
      query,
      Math.max(lengthOf(query.state.data) * 2, live.firstSize ?? FIRST_PAGE_SIZE),
    );
    void this.client.refetchQueries({ queryKey: live.key, exact: true });
  }

  /**
   * Call before a write, and pass the response's records to the result. A read since then may have
   * seen newer versions, which no push will repeat.
   */
  expectAnswer(idempotencyKey?: string): (answers: RecordChange[]) => void {
    const sentIn = this.firstSent.get(idempotencyKey ?? '') ?? this.generation;
    if (idempotencyKey) this.firstSent.set(idempotencyKey, sentIn);
    return (answers) => {
      const mayBeOld = this.generation !== sentIn;
      this.firstSent.delete(idempotencyKey ?? '');
      for (const answer of answers) {
        if (this.apply(answer) && mayBeOld) this.apply(refreshOf(answer.kind, answer.id));
      }
    };
  }

  /** Returns false for a record older than one already applied. */
  apply(change: Change, stream = ''): boolean {
    if (change.kind === 'all') {
      this.markStale(stream);
      return true;
    }
    // By kind too, since a task that becomes a bug keeps its id.
    const key = `${change.kind} ${change.id}`;
    if (change.op === 'refresh') {
      // It has come already, with its record.
      if (change.edit && change.edit.version === this.versions.get(key)) return false;
      this.generation += 1;
    } else {
      if (change.data.version <= (this.versions.get(key) ?? 0)) return false;
      this.versions.set(key, change.data.version);
      this.deletedIds[change.op === 'delete' ? 'add' : 'delete'](change.id);
    }

    this.preloads.hear({ change, stream });
    for (const query of this.queriesFedBy(stream)) {
      this.flights.get(query)?.push(change);
      // A whole record serves as well as the read that is still to come.
      const isWhole =
        change.op === 'upsert' &&
        liveOf(query).peekIn === change.kind &&
        liveOf(query).recordId === change.id;
      const cached = query.state.data === undefined && isWhole ? null : query.state.data;
      if (cached === undefined) {
        if (query.state.status === 'error') this.refetcher.mark(query);
        continue;
      }
      const data = this.react(query, cached, change);
      if (data !== cached) this.client.setQueryData(query.queryKey, data);
    }
    return true;
  }

  /** For a write whose record is not pushed. Resolves when the queries of its kind have refetched. */
  async readAgain(kind: ChangeKind): Promise<void> {
    const showsKind = (query: Query): boolean =>
      query.state.data !== undefined &&
      !!liveOf(query).react(query.state.data, refreshOf(kind)).isStale;
    await this.client.refetchQueries({ type: 'active', predicate: showsKind });
  }

  /** Whether any active query is fetching or stale. */
  get isCatchingUp(): boolean {
    const isBehind = (query: Query): boolean =>
      query.state.fetchStatus !== 'idle' || this.refetcher.isMarked(query);
    return this.client.getQueryCache().findAll({ type: 'active' }).some(isBehind);
  }

  close(): void {
    this.connection.close();
    this.refetcher.stop();
    this.client.clear();
  }

  private async read<Data>(live: LiveQuery<Data>, signal: AbortSignal): Promise<Data> {
    await this.connection.whenWatching(live.scope);
    const query = this.queryOf(live);
    signal.throwIfAborted();
    // eslint-disable-next-line weekline/no-bare-text -- never shown
    if (!query) throw new Error('The query has left the cache');

    const size = this.sizes.get(query) ?? live.firstSize ?? FIRST_PAGE_SIZE;
    const missed: Change[] = [];
    this.flights.set(query, missed);
    const parts = this.refetcher.unmark(query);
    const cached = query.state.data as Data | undefined;
    try {
      let data: Data;
      if (parts && cached && live.readParts) {
        data = await live.readParts(this.api, { signal, size }, cached, parts);
      } else {
        this.readVersions.set(query, this.knownVersions);
        // A preload has only the start of a list.
        const preload = this.sizes.has(query) ? undefined : this.filledBy.get(query);
        const part = preload && (await this.sharedReads.read(preload, live));
        data = part ? (part.data as Data) : await live.read(this.api, { signal, size });
      }
      // An aborted read is rolled back to what the query held before it, without the pushes since.
      signal.throwIfAborted();
      if (live.isUnfinished?.(data)) this.refetcher.mark(query);
      // A list this long takes several requests, and a change between them may have shifted it.
      if (lengthOf(data) > LIMITS.pageSize && missed.length > 0) this.refetcher.mark(query);
      for (const change of missed) data = this.react(query, data, change);
      return data;
    } catch (error) {
      if (isTransient(error)) this.refetcher.markForLater(query);
      throw error;
    } finally {
      if (this.flights.get(query) === missed) this.flights.delete(query);
    }
  }

  private react<Data>(query: Query, cached: Data, change: Change): Data {
    const { data, isStale, stalePart } = liveOf(query).react(cached, change) as Reaction<Data>;
    if (isStale) this.refetcher.mark(query, stalePart);
    // The push may be older than the read, and then only the pushes after it put the data right.
    if (data !== cached) this.readVersions.delete(query);
    return data;
  }

  /** Leaves alone the queries that have their own reads. */
  private fill(preload: Preload, { heads, parts }: Preloaded, missed: Heard[]): void {
    const ahead = this.connection.notePreload(heads);
    this.knownVersions = { ...this.knownVersions, ...heads.versions };
    for (const { live, data } of parts.filter((part) => !this.queryOf(part.live))) {
      const options = this.client.defaultQueryOptions({
        ...this.optionsFor(live),
        gcTime: PRELOAD_KEPT_MS,
      });
      const query = this.client.getQueryCache().build(this.client, options);
      this.readVersions.set(query, heads.versions);
      this.filledBy.set(query, preload);
      const heard = missed.filter(({ stream }) => isFedBy(live.scope, stream));
      query.setData(heard.reduce((held, { change }) => this.react(query, held, change), data));
      const isBehind = ahead.some((stream) => isFedBy(live.scope, stream));
      if (isBehind || live.isUnfinished?.(data)) this.refetcher.mark(query);
    }
  }

  private onCacheEvent({ query, ...event }: QueryCacheNotifyEvent): void {
    const subject = query as Query;
    if (event.type === 'observerAdded') this.connection.hold(liveOf(subject).scope);
    if (event.type === 'observerRemoved') {
      this.connection.release(liveOf(subject).scope);
      this.dropIfEmptied(subject);
    }

    const hasJustRead = event.type === 'updated' && event.action.type === 'success';
    const isStillStale =
      (hasJustRead || event.type === 'observerAdded') && this.refetcher.isMarked(subject);
    if (isStillStale || (hasJustRead && decidesRights(subject))) this.refetcher.schedule();
  }

  private markStale(stream: string, upTo = Infinity): void {
    this.generation += 1;
    for (const query of this.queriesFedBy(stream))
      if ((this.readVersions.get(query)?.[stream] ?? -1) < upTo) this.refetcher.mark(query);
  }

  /** A project's own queries are emptied, not read again: the response would only be 404. */
  private revoke(stream: string): void {
    if (!projectIdOfStream(stream)) return this.markStale(stream);
    for (const query of this.queriesFedBy(stream)) {
      const { scope, gone } = liveOf(query);
      if (scope === 'projects') {
        this.refetcher.mark(query);
      } else {
        void query.cancel({ revert: true });
        this.refetcher.unmark(query);
        if (gone === undefined) query.reset();
        else this.client.setQueryData(query.queryKey, gone);
        this.emptied.add(query);
        this.dropIfEmptied(query);
      }
    }
  }

  private dropIfEmptied(query: Query): void {
    if (this.emptied.has(query) && query.getObserversCount() === 0)
      this.client.getQueryCache().remove(query);
  }

  private queriesFedBy(stream: string): Query[] {
    return this.client
      .getQueryCache()
      .findAll({ predicate: (query) => isFedBy(liveOf(query).scope, stream) });
  }

  private queryOf(live: LiveQuery<unknown>): Query | undefined {
    return this.client.getQueryCache().find({ queryKey: live.key, exact: true });
  }
}
