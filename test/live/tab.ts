import { QueryObserver } from '@tanstack/react-query';
import { io } from 'socket.io-client';
import { FIRST_PAGE_SIZE } from '@contract/limits';
import { LiveCache } from '@/lib/live/live-cache';
import type { Caller } from '../support/caller';
import { untilEqual } from '../support/until';

const open = [];
afterEach(() => open.splice(0).forEach((tab) => tab.close()));

/** A browser tab without the browser: the client's own cache and socket, showing some queries. */
export class Tab {
  cache: LiveCache;
  reads = 0;
  private readonly shown = [];

  /** It has no socket until `connect`. */
  constructor(caller: Caller, refetchIntervalMs = 0) {
    open.push(this);
    this.cache = new LiveCache({ url: caller.url, token: caller.token, refetchIntervalMs });
  }

  static async open(caller: Caller, queries = [], refetchIntervalMs = 0) {
    const tab = new Tab(caller, refetchIntervalMs);
    await tab.connect();
    for (const query of queries) tab.show(query);
    await tab.settled();
    return tab;
  }

  connect() {
    this.cache.connect(io);
    return new Promise((resolve) => this.cache.connection.socket.once('heads', resolve));
  }

  show(query) {
    const read = (...args) => {
      this.reads += 1;
      return query.read(...args);
    };
    const observer = new QueryObserver(this.cache.client, {
      ...this.cache.optionsFor({ ...query, read }),
      gcTime: Infinity,
    });
    const hide = observer.subscribe(() => undefined);
    this.shown.push({ query, hide });
    return hide;
  }

  held(query) {
    return this.cache.client.getQueryData(query.key);
  }

  settled() {
    return untilEqual(() => [this.cache.isCatchingUp, false]);
  }

  /** Requires every query to come to equal a fresh read, with no help from the test. */
  async expectFresh(label = '', patience?: number, pause?: number) {
    const signal = new AbortController().signal;
    const heldAndFresh = async (query) => {
      const held = this.held(query);
      // The start of a long list gets shorter when a record leaves it, until someone scrolls there.
      const length = held?.data?.length ?? 0;
      const isStart = length > 0 && length < held.total;
      const size = isStart ? length : Math.max(length, query.firstSize ?? FIRST_PAGE_SIZE);
      const fresh = await query.read(this.cache.api, { signal, size }).catch((error) => {
        if (error.status !== 404) throw error;
        return query.gone;
      });
      return [held, fresh].map((data) => ({ label, key: query.key, data }));
    };
    await Promise.all(
      this.shown.map(({ query }) => untilEqual(() => heldAndFresh(query), patience, pause)),
    );
  }

  close() {
    for (const { hide } of this.shown) hide();
    this.cache.close();
  }
}
