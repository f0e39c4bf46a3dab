import { Logger } from '@nestjs/common';
import type { HeadsPacket } from '../../contract/realtime';
import { Batches } from './batches';
import type { Broadcast } from './broadcaster';
import { Digests } from './digests';
import type { LiveServer, LiveSocket } from './live-socket';
import type { Subscriptions } from './subscriptions';

/**
 * Delivers broadcasts to this node's sockets. Redis does not acknowledge, so a packet that removes
 * someone's access could be lost. Instead every broadcast carries the access version, and a node that sees a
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
  // After a restart every tab comes back at once, and a query for each would starve the writes.
  private readonly admissions = new Batches((sockets: LiveSocket[]) => this.authorise(sockets));
  private readonly heads = new Batches((sockets: LiveSocket[]) =>
    this.subscriptions.headsOf(sockets),
  );

  constructor(
    private readonly server: LiveServer,
    private readonly subscriptions: Subscriptions,
    private readonly onJoined: (sockets: LiveSocket[]) => void,
  ) {
    this.digests = new Digests(server);
  }

  deliver({ accessVersion, packets }: Broadcast): void {
    void this.enqueue(async () => {
      let withNewStreams: LiveSocket[] = [];
      if (accessVersion > this.authorisedVersion) {
        withNewStreams = await this.authoriseAll();
        this.authorisedVersion = accessVersion;
      }
      for (const packet of packets) {
        // socket.io would encode a packet even for an empty room.
        if (this.server.sockets.adapter.rooms.has(packet.stream))
          this.server.local.to(packet.stream).emit('change', packet);
        this.digests.add(packet);
      }
      void this.sendHeads(withNewStreams);
    });
  }

  /** Puts one socket in its rooms, after it has connected or changed what it watches. */
  admit(socket: LiveSocket): Promise<void> {
    this.requestCounts.set(socket, this.requestCountOf(socket) + 1);
    return this.admissions.join(socket);
  }

  async headsOf(socket: LiveSocket): Promise<HeadsPacket> {
    return (await this.heads.join(socket))(socket);
  }

  /** The safety net: it catches lost pushes, lost evictions and expired sessions. */
  async beat(): Promise<void> {
    await this.enqueue(async () => void (await this.authoriseAll()));
    await this.sendHeads(this.sockets());
  }

  async sendHeads(sockets: LiveSocket[]): Promise<void> {
    try {
      await Promise.all(
        sockets.map(async (socket) => socket.emit('heads', await this.headsOf(socket))),
      );
    } catch (error) {
      this.logger.warn(`Cannot read the streams' versions: ${String(error)}`);
    }
  }

  stop(): void {
    this.digests.stop();
  }

  private async authorise(sockets: LiveSocket[]): Promise<void> {
    let waiting = sockets;
    while (waiting.length > 0) {
      const round = this.round;
      const joinRooms = await this.lookUp(waiting);
      if (round === this.round) waiting = joinRooms().changed;
    }
  }

  private async authoriseAll(): Promise<LiveSocket[]> {
    this.round += 1;
    const sockets = this.sockets();
    if (sockets.length === 0) return [];
    const joinRooms = await this.lookUp(sockets);
    const { changed, withNewStreams } = joinRooms();
    await this.authorise(changed);
    return withNewStreams;
  }

  /** A socket that has changed its request meanwhile needs a lookup that knows of it. */
  private async lookUp(
    sockets: LiveSocket[],
  ): Promise<() => { changed: LiveSocket[]; withNewStreams: LiveSocket[] }> {
    const counts = sockets.map((socket) => this.requestCountOf(socket));
    const joinRooms = await this.subscriptions.lookUp(sockets);
    return () => {
      const changed = sockets.filter((socket, at) => counts[at] !== this.requestCountOf(socket));
      const withNewStreams = joinRooms(new Set(changed));
      this.onJoined(sockets);
      return { changed, withNewStreams };
    };
  }

  private requestCountOf(socket: LiveSocket): number {
    return this.requestCounts.get(socket) ?? 0;
  }

  private sockets(): LiveSocket[] {
    return [...this.server.sockets.sockets.values()];
  }

  /** A step that fails delivers nothing; clients notice the gap and read again. */
  private enqueue(step: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(step).catch((error: unknown) => {
      this.logger.warn(`Cannot authorise sockets: ${String(error)}`);
    });
    return this.queue;
  }
}
