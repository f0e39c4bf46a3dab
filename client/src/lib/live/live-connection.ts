import {
  bothStreamsOf,
  type Change,
  type ClientToServerEvents,
  type HeadsPacket,
  type ServerToClientEvents,
  UNAUTHORISED_SOCKET,
  type WatchAck,
  type WatchRequest,
} from '@contract/realtime';
import type { io, Socket } from 'socket.io-client';
import type { Scope } from './live-query';
import { StreamTracker } from './stream-tracker';

/** Keeps a watch for a moment after its last screen closes, since people often come right back. */
const LINGER_MS = 15_000;
const LONGEST_WATCH_WAIT_MS = 500;
const RETRY_MS = 2000;

export type LiveSocket = Socket<ServerToClientEvents, ClientToServerEvents>;

export interface ConnectionListener {
  onChanges(stream: string, changes: Change[]): void;
  onMissed(stream: string, upTo: number): void;
  onRevoked(stream: string): void;
  onHeads(): void;
  /** The database was restored, so nothing that is cached can be trusted. */
  onNewEpoch(): void;
}

export interface ConnectionOptions {
  url: string;
  token: string;
  onRefused?: () => void;
  onStatus?: (isLive: boolean) => void;
}

interface Watch {
  request: WatchRequest;
  refCount: number;
  isGranted: boolean;
  answered: Promise<unknown>;
  linger?: ReturnType<typeof setTimeout>;
}

const keyOf = (scope: Scope): string => (typeof scope === 'string' ? scope : scope.projectId);

/** Manages the socket: keeps the watches, renews them after a reconnect, and detects missed pushes. */
export class LiveConnection {
  /** Absent until `connect`. Watches are kept meanwhile. */
  socket?: LiveSocket;
  private readonly tracker: StreamTracker;
  private readonly watches = new Map<string, Watch>();
  /** Those that preloads have named. One may be lost before the socket has ever heard of it. */
  private readonly preloadedStreams = new Set<string>();
  private epoch?: string;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly options: ConnectionOptions,
    private readonly listener: ConnectionListener,
  ) {
    this.tracker = new StreamTracker((stream, upTo) => listener.onMissed(stream, upTo));
  }

  get isConnected(): boolean {
    return !!this.socket?.connected;
  }

  /** Takes socket.io's `io`, which is not in the first download. */
  connect(open: typeof io): LiveSocket {
    const { listener } = this;
    const { url, token, onRefused, onStatus } = this.options;
    const socket: LiveSocket = open(url, {
      transports: ['websocket'],
      auth: { token },
      forceNew: true,
      reconnectionDelayMax: 4000,
    });
    this.socket = socket;

    socket.on('connect', () => {
      onStatus?.(true);
      for (const watch of this.watches.values()) this.ask(watch);
    });
    socket.on('disconnect', (reason) => {
      onStatus?.(false);
      // The server drops a socket whose session has ended. Connecting again finds that out.
      if (reason === 'io server disconnect') socket.connect();
    });
    socket.on('connect_error', (error: Error & { data?: { code?: string } }) => {
      onStatus?.(false);
      if (error.data?.code === UNAUTHORISED_SOCKET) onRefused?.();
      else if (!socket.active) this.retry = setTimeout(() => socket.connect(), RETRY_MS);
    });
    socket.on('change', (packet) => {
      if (this.tracker.receive(packet)) listener.onChanges(packet.stream, packet.changes);
    });
    socket.on('heads', (heads) => this.onHeads(heads));
    socket.on('revoked', ({ stream }) => this.revoke(stream));
    return socket;
  }

  hold(scope: Scope): void {
    if (scope === 'own') return;
    const watch = this.watches.get(keyOf(scope)) ?? this.open(scope);
    clearTimeout(watch.linger);
    watch.refCount += 1;
  }

  release(scope: Scope): void {
    const watch = this.watches.get(keyOf(scope));
    if (!watch || --watch.refCount > 0) return;
    watch.linger = setTimeout(() => {
      this.watches.delete(keyOf(scope));
      if (this.socket?.connected) this.socket.emit('unwatch', watch.request);
    }, LINGER_MS);
  }

  /** A read that starts after its watch is acknowledged misses no change. */
  async whenWatching(scope: Scope): Promise<void> {
    await this.watches.get(keyOf(scope))?.answered;
  }

  /** Gives the streams of which this tab has heard a later version. */
  notePreload({ epoch, versions }: HeadsPacket): string[] {
    this.checkEpoch(epoch);
    for (const stream of Object.keys(versions)) this.preloadedStreams.add(stream);
    return this.tracker
      .streamNames()
      .filter((stream) => this.tracker.headOf(stream) > (versions[stream] ?? 0));
  }

  /** For the browser's online and offline events, which come sooner than the socket's timeout. */
  reconnect(): void {
    this.socket?.disconnect().connect();
  }

  close(): void {
    clearTimeout(this.retry);
    for (const watch of this.watches.values()) clearTimeout(watch.linger);
    this.watches.clear();
    this.tracker.forgetAll();
    this.socket?.removeAllListeners().close();
  }

  private open(scope: Exclude<Scope, 'own'>): Watch {
    const request: WatchRequest =
      scope === 'projects' ? { scope } : { project_id: scope.projectId };
    const watch: Watch = { request, refCount: 0, isGranted: false, answered: Promise.resolve() };
    this.watches.set(keyOf(scope), watch);
    if (this.isConnected) this.ask(watch);
    return watch;
  }

  private ask(watch: Watch): void {
    watch.isGranted = false;
    watch.answered = new Promise<void>((resolve) => {
      const patience = setTimeout(resolve, LONGEST_WATCH_WAIT_MS);
      this.socket?.emit('watch', watch.request, (answer) => {
        this.onAnswer(watch, answer);
        clearTimeout(patience);
        resolve();
      });
    });
  }

  /** Access may have been lost while the socket was down, when no `revoked` could say so. */
  private onAnswer(watch: Watch, answer: WatchAck): void {
    const { request } = watch;
    if ('error' in answer) {
      if (answer.status === 404 && 'project_id' in request) {
        for (const stream of bothStreamsOf(request.project_id)) this.revoke(stream);
      }
      return;
    }

    watch.isGranted = true;
    this.checkEpoch(answer.epoch);
    for (const [stream, version] of Object.entries(answer.versions))
      this.tracker.skipTo(stream, version);
    if ('scope' in request) {
      const known = new Set([...this.tracker.streamNames(), ...this.preloadedStreams]);
      const lost = [...known].filter((stream) => !(stream in answer.versions));
      for (const stream of lost) this.revoke(stream);
    }
  }

  private revoke(stream: string): void {
    this.tracker.forget(stream);
    this.preloadedStreams.delete(stream);
    this.listener.onRevoked(stream);
  }

  private onHeads({ epoch, versions }: HeadsPacket): void {
    this.checkEpoch(epoch);
    for (const [stream, version] of Object.entries(versions)) this.tracker.expect(stream, version);
    for (const watch of this.watches.values()) if (!watch.isGranted) this.ask(watch);
    this.listener.onHeads();
  }

  private checkEpoch(epoch: string): void {
    if (this.epoch && this.epoch !== epoch) {
      this.tracker.forgetAll();
      this.listener.onNewEpoch();
    }
    this.epoch = epoch;
  }
}
