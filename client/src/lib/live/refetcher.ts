import { focusManager, type Query, type QueryClient } from '@tanstack/react-query';

const FIRST_DELAY_MS = 30;
const SHORTEST_INTERVAL_MS = 400;

/**
 * Refetches stale queries, in batches. TanStack Query drops an invalidation that arrives during a
 * query's first fetch, so the mark is kept here until a read that began after it succeeds.
 */
export class Refetcher {
  /** With the parts that are stale, or none if all of it is. */
  private readonly stale = new WeakMap<Query, string[] | undefined>();
  private timer?: ReturnType<typeof setTimeout>;
  private lastFlush = 0;

  constructor(
    private readonly client: QueryClient,
    /** Queries that decide rights go first: a request with a lost right would sign the user out. */
    private readonly goesFirst: (query: Query) => boolean,
    /** These wait while the tab is hidden. Coming back to it reads them again. */
    private readonly canWait: (query: Query) => boolean,
    private readonly intervalMs = SHORTEST_INTERVAL_MS,
  ) {}

  mark(query: Query, part?: string): void {
    const parts = this.stale.has(query) ? this.stale.get(query) : [];
    this.stale.set(query, parts && part ? [...new Set([...parts, part])] : undefined);
    this.schedule();
  }

  /** For a failed read: the next heads or change tries again, rather than a tight loop. */
  markForLater(query: Query): void {
    this.stale.set(query, undefined);
  }

  /** Gives the parts that were stale, if not all of it was. */
  unmark(query: Query): string[] | undefined {
    const parts = this.stale.get(query);
    this.stale.delete(query);
    return parts;
  }

  isMarked(query: Query): boolean {
    return this.stale.has(query);
  }

  schedule(): void {
    const delay = Math.max(FIRST_DELAY_MS, this.lastFlush + this.intervalMs - Date.now());
    this.timer ??= setTimeout(() => this.flush(), delay);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private flush(): void {
    this.timer = undefined;
    const behind = this.client.getQueryCache().findAll({
      predicate: (query) =>
        query.isActive() && (this.stale.has(query) || query.state.fetchStatus !== 'idle'),
    });
    const first = behind.filter(this.goesFirst);
    const due = (first.length > 0 ? first : behind).filter(
      (query) =>
        query.state.fetchStatus === 'idle' && (focusManager.isFocused() || !this.canWait(query)),
    );
    if (due.length > 0 && first.length === 0) this.lastFlush = Date.now();
    void this.client.refetchQueries({ predicate: (query) => due.includes(query) });
  }
}
