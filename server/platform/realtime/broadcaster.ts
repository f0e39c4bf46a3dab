import { Injectable } from '@nestjs/common';
import { Emitter } from '@socket.io/redis-emitter';
import type { ChangePacket } from '../../contract/realtime';
import { RedisConnections } from '../redis/redis-connections';
import type { RosterUpdate } from './roster';

/** The row of `streams` that counts changes to who may see what. */
export const ACCESS_COUNTER = 'access';
export const ADAPTER_KEY = 'sockets';

/** What one commit tells the API nodes. */
export interface Broadcast {
  accessVersion: number;
  packets: ChangePacket[];
}

export interface InterServerEvents {
  broadcast: (broadcast: Broadcast) => void;
  roster: (update: RosterUpdate) => void;
}

type Route = (broadcast: Broadcast) => void;

/** Sends a commit's changes to every API node, each of which serves its own sockets. */
@Injectable()
export class Broadcaster {
  private route: Route;

  constructor(redis: RedisConnections) {
    const emitter = new Emitter(redis.publisher, { key: redis.key(ADAPTER_KEY) });
    this.route = (broadcast) => emitter.serverSideEmit('broadcast', broadcast);
  }

  /** An API node takes this over, to reach its own sockets even while Redis is away. */
  routeThrough(route: Route): void {
    this.route = route;
  }

  send(broadcast: Broadcast): void {
    this.route(broadcast);
  }
}
