import { Logger } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Place } from '../../contract/presence';
import { projectStreamFor } from '../../contract/realtime';
import { assertDefined, groupBy, pick } from '../utils/collections';
import type { LiveServer, LiveSocket } from './live-socket';
import type { RecordAudiences, SeesRecord } from './record-audiences';
import { Roster, type RosterUpdate, type Visit } from './roster';

/** People who come and go within this time make one packet. */
const FLUSH_DELAY_MS = 200;
export const PRESENCE_BEAT_MS = 10_000;
const LONGEST_SILENCE_MS = 2.5 * PRESENCE_BEAT_MS;

const SEES_NO_RECORD: SeesRecord = () => false;

/** What the next flush has to do. */
class Backlog {
  /** The projects in which this node's sockets have changed. */
  readonly unshared = new Set<string>();
  /** The projects to tell this node's sockets of. */
  readonly unsent = new Set<string>();
  sharesAll = false;

  get isEmpty(): boolean {
    return !this.sharesAll && this.unshared.size + this.unsent.size === 0;
  }

  /** Undefined stands for all. */
  get projectIds(): Set<string> | undefined {
    return this.sharesAll ? undefined : new Set([...this.unshared, ...this.unsent]);
  }
}

/** A socket is somewhere only while it receives that project's stream, so presence follows the visibility rule. */
function placeOf({ connected, rooms, data: { place, actor } }: LiveSocket): Place | undefined {
  const isInRoom = connected && place && rooms.has(projectStreamFor(actor, place.project_id));
  return isInRoom ? place : undefined;
}

/** A record that is hidden from the socket counts as none, just as one that does not exist. */
function visitOf(socket: LiveSocket, sees: SeesRecord): Visit {
  const { actor, joinedProjectIds } = socket.data;
  const place = assertDefined(placeOf(socket));
  return {
    project_id: place.project_id,
    record_id: sees(actor, place) ? place.record_id : null,
    ...pick(actor, ['id', 'name']),
    avatar: actor.avatar ?? null,
    isInProject: joinedProjectIds.has(place.project_id),
  };
}

/**
 * Tells each socket who else is at its place. Nodes tell each other of their own sockets when those
 * change, and again with each beat, which makes up for a packet that Redis lost.
 */
export class Presence {
  private readonly logger = new Logger(Presence.name);
  private readonly nodeId = crypto.randomUUID();
  private readonly roster = new Roster();
  /** The last packet that each socket was sent. */
  private readonly lastSent = new WeakMap<LiveSocket, string>();
  private backlog = new Backlog();
  /** Set until the flush has ended, so that flushes never overlap. */
  private flushTimer?: NodeJS.Timeout;
  private isStopped = false;

  constructor(
    private readonly server: LiveServer,
    private readonly records: RecordAudiences,
  ) {
    server.on('roster', (update) => this.apply(update));
  }

  move(socket: LiveSocket, place: Place | undefined): void {
    this.recheck([socket]);
    socket.data.place = place;
    this.lastSent.delete(socket);
    this.recheck([socket]);
  }

  /** For sockets that may have gained or lost their project, or gone. */
  recheck(sockets: LiveSocket[]): void {
    for (const { data } of sockets) {
      if (data.place) this.backlog.unshared.add(data.place.project_id);
    }
    this.flushSoon();
  }

  beat(): void {
    this.backlog.sharesAll = true;
    this.sendSoon(this.roster.forgetSilentSince(performance.now() - LONGEST_SILENCE_MS));
  }

  stop(): void {
    if (this.isStopped) return;
    this.isStopped = true;
    clearTimeout(this.flushTimer);
    this.share([]);
  }

  private apply(update: RosterUpdate): void {
    if (!this.roster.knows(update.nodeId)) this.backlog.sharesAll = true;
    this.sendSoon(this.roster.apply(update, performance.now()));
  }

  private sendSoon(projectIds: string[]): void {
    for (const id of projectIds) this.backlog.unsent.add(id);
    this.flushSoon();
  }

  private flushSoon(): void {
    if (this.isStopped || this.backlog.isEmpty) return;
    this.flushTimer ??= setTimeout(() => void this.flush(), FLUSH_DELAY_MS);
  }

  /** A record can be unshared or deleted at any time, so each flush asks anew who sees it. */
  private async flush(): Promise<void> {
    const { sharesAll, unshared, projectIds } = this.backlog;
    this.backlog = new Backlog();
    const sees = await this.loadAudience(this.placedSockets(projectIds));
    if (this.isStopped) return;

    const visitsIn = (among?: Set<string>): Visit[] =>
      this.placedSockets(among).map((socket) => visitOf(socket, sees));
    if (sharesAll) this.share(visitsIn());
    else if (unshared.size > 0) this.share(visitsIn(unshared), [...unshared]);
    this.send(this.placedSockets(projectIds), sees);

    this.flushTimer = undefined;
    this.flushSoon();
  }

  private async loadAudience(sockets: LiveSocket[]): Promise<SeesRecord> {
    const visitors = sockets.flatMap(({ data: { actor, place } }) =>
      place?.record_id ? { viewer: actor, place } : [],
    );
    try {
      return visitors.length > 0 ? await this.records.loadAudience(visitors) : SEES_NO_RECORD;
    } catch (error) {
      this.logger.warn(`Cannot read who sees the open records: ${String(error)}`);
      return SEES_NO_RECORD;
    }
  }

  private share(visits: Visit[], projectIds?: string[]): void {
    const update = { nodeId: this.nodeId, visits, projectIds };
    this.roster.apply(update, performance.now());
    this.server.serverSideEmit('roster', update);
  }

  private send(sockets: LiveSocket[], sees: SeesRecord): void {
    // Sockets that are at one place, and may see the same, share one packet.
    const audiences = groupBy(sockets, ({ data: { place, actor } }) =>
      JSON.stringify([place, isStaff(actor), sees(actor, assertDefined(place))]),
    );
    for (const audience of audiences.values()) {
      const first = assertDefined(audience[0]);
      const people = this.roster.peopleAt(visitOf(first, sees), isStaff(first.data.actor));
      const packet = { ...assertDefined(first.data.place), people };
      const text = JSON.stringify(packet);
      for (const socket of audience.filter((each) => this.lastSent.get(each) !== text)) {
        this.lastSent.set(socket, text);
        socket.emit('presence', packet);
      }
    }
  }

  private placedSockets(among?: Set<string>): LiveSocket[] {
    return [...this.server.sockets.sockets.values()].filter((socket) => {
      const place = placeOf(socket);
      return place && (among?.has(place.project_id) ?? true);
    });
  }
}
