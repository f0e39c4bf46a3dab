import { isStaff } from '../../contract/people';
import type { Place } from '../../contract/presence';
import { projectStreamFor } from '../../contract/realtime';
import { groupBy, known, pick } from '../records';
import type { LiveServer, LiveSocket } from './live-socket';
import { Roster, type RosterNews, type Visit } from './roster';

/** People who come and go within this time make one message. */
const GATHERING_MS = 200;
export const PRESENCE_BEAT_MS = 10_000;
const LONGEST_SILENCE_MS = 2.5 * PRESENCE_BEAT_MS;

/** A socket is somewhere only while it hears that project, so presence follows the visibility rule. */
function placeOf({ connected, rooms, data: { place, actor } }: LiveSocket): Place | undefined {
  const isSeated = connected && place && rooms.has(projectStreamFor(actor, place.project_id));
  return isSeated ? place : undefined;
}

function visitOf(socket: LiveSocket): Visit {
  const { actor, joinedProjectIds } = socket.data;
  const place = known(placeOf(socket));
  return {
    ...place,
    ...pick(actor, ['id', 'name']),
    avatar: actor.avatar ?? null,
    isInProject: joinedProjectIds.has(place.project_id),
  };
}

/**
 * Tells each socket who else is at its place. Nodes tell each other of their own sockets when those
 * change, and again with each beat, which makes up for a message that Redis lost.
 */
export class Presence {
  private readonly nodeId = crypto.randomUUID();
  private readonly roster = new Roster();
  /** What each socket was told last. */
  private readonly told = new WeakMap<LiveSocket, string>();
  /** The projects in which this node's sockets have changed, and those to tell its sockets of. */
  private readonly unshared = new Set<string>();
  private readonly untold = new Set<string>();
  private gathering?: NodeJS.Timeout;
  private isStopped = false;

  constructor(private readonly server: LiveServer) {
    server.on('roster', (news) => this.hear(news));
  }

  move(socket: LiveSocket, place: Place | undefined): void {
    this.recheck([socket]);
    socket.data.place = place;
    this.told.delete(socket);
    this.recheck([socket]);
  }

  /** For sockets that may have gained or lost their project, or gone. */
  recheck(sockets: LiveSocket[]): void {
    for (const { data } of sockets) if (data.place) this.unshared.add(data.place.project_id);
    this.flushSoon();
  }

  beat(): void {
    this.share(this.placedSockets());
    this.tellSoon(this.roster.forgetSilentSince(performance.now() - LONGEST_SILENCE_MS));
  }

  stop(): void {
    this.share([]);
    this.isStopped = true;
    clearTimeout(this.gathering);
  }

  private hear(news: RosterNews): void {
    const isNewcomer = !this.roster.knows(news.nodeId);
    this.tellSoon(this.roster.hear(news, performance.now()));
    if (isNewcomer) this.share(this.placedSockets());
  }

  private share(sockets: LiveSocket[], projectIds?: string[]): void {
    if (this.isStopped) return;
    const news = { nodeId: this.nodeId, visits: sockets.map(visitOf), projectIds };
    this.tellSoon(this.roster.hear(news, performance.now()));
    this.server.serverSideEmit('roster', news);
  }

  private tellSoon(projectIds: string[]): void {
    for (const id of projectIds) this.untold.add(id);
    this.flushSoon();
  }

  private flushSoon(): void {
    if (this.isStopped || this.unshared.size + this.untold.size === 0) return;
    this.gathering ??= setTimeout(() => this.flush(), GATHERING_MS);
  }

  private flush(): void {
    if (this.unshared.size > 0) this.share(this.placedSockets(this.unshared), [...this.unshared]);
    const audiences = groupBy(this.placedSockets(this.untold), ({ data }) =>
      JSON.stringify([data.place, isStaff(data.actor)]),
    );
    this.unshared.clear();
    this.untold.clear();
    this.gathering = undefined;
    for (const sockets of audiences.values()) this.tell(sockets);
  }

  /** The sockets are at one place, and may see the same people. */
  private tell(sockets: LiveSocket[]): void {
    const { place, actor } = known(sockets[0]).data;
    const message = { ...known(place), people: this.roster.peopleAt(known(place), isStaff(actor)) };
    const text = JSON.stringify(message);
    for (const socket of sockets.filter((each) => this.told.get(each) !== text)) {
      this.told.set(socket, text);
      socket.emit('presence', message);
    }
  }

  private placedSockets(among?: Set<string>): LiveSocket[] {
    return [...this.server.sockets.sockets.values()].filter((socket) => {
      const place = placeOf(socket);
      return place && (among?.has(place.project_id) ?? true);
    });
  }
}
