import { Logger } from '@nestjs/common';
import type { Broadcast } from './broadcaster';
import { Digests } from './digests';
import type { LiveServer, LiveSocket } from './live-socket';
import type { Subscriptions } from './subscriptions';

/**
 * Delivers broadcasts to this node's sockets. Redis does not acknowledge, so a notice to evict
 * someone could be lost. Instead every broadcast carries the access version, and a node that sees a
 * higher one authorises its sockets again before it delivers anything more.
 */
export class Dispatcher {
  private readonly logger = new Logger(Dispatcher.name);
  private readonly digests: Digests;
  private queue: Promise<void> = Promise.resolve();
  private authorisedVersion = 0;
  /** Rises as each round of authorisation starts, so that an overlapping lookup knows it is stale. */
  private round = 0;
  /** Rises as each socket changes its own request, for the same purpose. */
  private readonly requestCounts = new WeakMap<LiveSocket, number>();

  constructor(
    private readonly server: LiveServer,
    private readonly subscriptions: Subscriptions,
  ) {
    this.digests = new Digests(server);
  }

  deliver({ accessVersion, messages }: Broadcast): void {
    void this.inTurn(async () => {
      let newcomers: LiveSocket[] = [];
      if (accessVersion > this.authorisedVersion) {
        newcomers = await this.authoriseAll();
        this.authorisedVersion = accessVersion;
      }
      for (const message of messages) {
        this.server.local.to(message.stream).emit('change', message);
        this.digests.add(message);
      }
      if (newcomers.length > 0) void this.sendHeads(newcomers);
    });
  }

  /** Seats one socket after it has connected or changed what it watches. */
  admit(socket: LiveSocket): Promise<void> {
    this.requestCounts.set(socket, this.requestCountOf(socket) + 1);
    return this.authoriseOne(socket);
  }

  /** The safety net: it catches lost pushes, lost evictions and expired sessions. */
  async beat(): Promise<void> {
    await this.inTurn(async () => void (await this.authoriseAll()));
    await this.sendHeads(this.sockets());
  }

  async sendHeads(sockets: LiveSocket[]): Promise<void> {
    if (sockets.length === 0) return;
    try {
      const headsOf = await this.subscriptions.headsOf(sockets);
      for (const socket of sockets) socket.emit('heads', headsOf(socket));
    } catch (error) {
      this.logger.warn(`Cannot read the streams' versions: ${String(error)}`);
    }
  }

  stop(): void {
    this.digests.stop();
  }

  private async authoriseOne(socket: LiveSocket): Promise<void> {
    for (;;) {
      const round = this.round;
      const requestCount = this.requestCountOf(socket);
      const seatSocket = await this.subscriptions.lookUp([socket]);
      if (round === this.round && requestCount === this.requestCountOf(socket)) {
        seatSocket();
        return;
      }
    }
  }

  private async authoriseAll(): Promise<LiveSocket[]> {
    this.round += 1;
    const sockets = this.sockets();
    if (sockets.length === 0) return [];
    const counts = new Map(sockets.map((socket) => [socket, this.requestCountOf(socket)]));
    const seatSockets = await this.subscriptions.lookUp(sockets);

    // A socket that changed its request meanwhile needs a lookup that knows of it.
    const changed = sockets.filter((socket) => counts.get(socket) !== this.requestCountOf(socket));
    const newcomers = seatSockets(new Set(changed));
    await Promise.all(changed.map((socket) => this.authoriseOne(socket)));
    return newcomers;
  }

  private requestCountOf(socket: LiveSocket): number {
    return this.requestCounts.get(socket) ?? 0;
  }

  private sockets(): LiveSocket[] {
    return [...this.server.sockets.sockets.values()];
  }

  /** A step that fails delivers nothing; clients notice the gap and read again. */
  private inTurn(step: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(step).catch((error: unknown) => {
      this.logger.warn(`Cannot authorise sockets: ${String(error)}`);
    });
    return this.queue;
  }
}
