// Holds a crowd of sockets that follow versions as the web client does, and obeys its parent.
import { io, type Socket } from 'socket.io-client';
import type { ChangePacket, WatchAck } from '../server/contract/realtime';

export interface Seat {
  token: string;
  projectId: string;
}

export type CrowdOrder = { url: string; seats: Seat[] } | 'reconnect' | 'report';

export interface CrowdReport {
  watching: number;
  /** Task changes that were pushed, over all sockets. */
  tasksHeard: number;

  /** Sockets that learnt on reconnecting that they must read again. */
  toldToCatchUp: number;
  errors: string[];
  /** The versions that the sockets of each project have reached. */
  versions: Record<string, number[]>;
}

const errors: string[] = [];
let tasksHeard = 0;

class Follower {
  readonly socket: Socket;
  isWatching = false;
  wasBehind = false;
  version = 0;
  /** Pushes may overtake each other, and the answer to `watch`. */
  private readonly ahead = new Set<number>();

  constructor(
    url: string,
    readonly seat: Seat,
  ) {
    this.socket = io(url, {
      transports: ['websocket'],
      auth: { token: seat.token },
      forceNew: true,
      reconnectionDelayMax: 4000,
    });
    this.socket.on('connect', () =>
      this.socket.emit('watch', { project_id: seat.projectId }, (ack: WatchAck) => this.start(ack)),
    );
    this.socket.on('change', (packet: ChangePacket) => this.hear(packet));
    this.socket.on('connect_error', ({ message }) => errors.push(message));
    this.socket.on('disconnect', (reason) => {
      this.isWatching = false;
      if (String(reason) !== 'forced close') errors.push(reason);
    });
  }

  private start(ack: WatchAck): void {
    if ('error' in ack) return void errors.push(ack.error);
    this.isWatching = true;
    this.wasBehind ||= this.version > 0 && ack.version > this.version;
    this.version = Math.max(this.version, ack.version);
    this.advance();
  }

  private hear({ stream, version, changes }: ChangePacket): void {
    if (stream !== `project:${this.seat.projectId}`) return;
    tasksHeard += changes.filter(({ kind }) => kind === 'task').length;
    this.ahead.add(version);
    this.advance();
  }

  private advance(): void {
    while (this.ahead.has(this.version + 1)) this.version += 1;
    for (const version of this.ahead) if (version <= this.version) this.ahead.delete(version);
  }
}

const followers: Follower[] = [];

function report(): CrowdReport {
  const versions: CrowdReport['versions'] = {};
  for (const { seat, version } of followers)
    versions[seat.projectId] = [...new Set([...(versions[seat.projectId] ?? []), version])];
  return {
    watching: followers.filter(({ isWatching }) => isWatching).length,
    toldToCatchUp: followers.filter(({ wasBehind }) => wasBehind).length,

    tasksHeard,
    errors,
    versions,
  };
}

process.on('message', (order: CrowdOrder) => {
  if (order === 'reconnect') for (const { socket } of followers) socket.io.engine.close();
  else if (order !== 'report')
    followers.push(...order.seats.map((seat) => new Follower(order.url, seat)));
  process.send?.(report());
});
process.on('disconnect', () => process.exit());
