import type { Place, PresencePacket } from '@contract/presence';
import type { LiveSocket } from './live-connection';

/** Tells the server where this tab is, and keeps what the server last said of who else is there. */
export class Presence {
  latest?: PresencePacket;
  private readonly places: Place[] = [];
  private readonly listeners = new Set<() => void>();
  private announced?: Place;
  private isAway = false;
  private socket?: LiveSocket;

  follow(socket: LiveSocket): void {
    this.socket = socket;
    socket.on('presence', (packet) => this.keep(packet));
    socket.on('connect', () => this.announce());
    socket.on('disconnect', () => {
      this.announced = undefined;
      this.keep(undefined);
    });
  }

  /** Returns a function to leave. A drawer's place takes priority over its page's. */
  enter(place: Place): () => void {
    this.places.push(place);
    this.announce();
    return () => {
      this.places.splice(this.places.indexOf(place), 1);
      // The next place is often entered in the same render.
      queueMicrotask(() => this.announce());
    };
  }

  /** A hidden tab reports no place. */
  setAway(isAway: boolean): void {
    this.isAway = isAway;
    this.announce();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  private announce(): void {
    const innermost = this.places.findLast(({ record_id }) => record_id) ?? this.places.at(-1);
    const place = this.isAway ? undefined : innermost;
    if (!this.socket?.connected || place === this.announced) return;
    this.announced = place;
    if (place) return void this.socket.emit('enter', place);
    this.socket.emit('leave');
    this.keep(undefined);
  }

  private keep(packet: PresencePacket | undefined): void {
    this.latest = packet;
    for (const listener of this.listeners) listener();
  }
}
