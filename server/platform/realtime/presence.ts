import { Logger } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Place } from '../../contract/presence';
import { projectStreamFor } from '../../contract/realtime';
import { assertDefined, groupBy, pick } from '../utils/collections';
import type { LiveServer, LiveSocket } from './live-socket';
import type { RecordAudiences, SeesRecord } from './record-audiences';
import { Roster, type RosterNews, type Visit } from './roster';

/** People who come and go within this time make one message. */
const GATHERING_MS = 200;
export const PRESENCE_BEAT_MS = 10_000;
const LONGEST_SILENCE_MS = 2.5 * PRESENCE_BEAT_MS;

const SEES_NO_RECORD: SeesRecord = () => false;

/** What the next flush has to do. */
class Backlog {
  /** The projects in which this node's sockets have changed. */
  readonly unshared = new Set<string>();
  /** The projects to tell this node's sockets of. */
  readonly untold = new Set<string>();
  sharesAll = false;

  get isEmpty(): boolean {
    return !this.sharesAll && this.unshared.size + this.untold.size === 0;
  }

  /** Undefined stands for all. */
  get projectIds(): Set<string> | undefined {
    return this.sharesAll ? undefined : new Set([...this.unshared, ...this.untold]);
  }
}

/** A socket is somewhere only while it hears that project, so presence follows the visibility rule. */
function placeOf({ connected, rooms, data: { place, actor } }: LiveSocket): Place | undefined {
  const isSeated = connected && place && rooms.has(projectStreamFor(actor, place.project_id));
  return isSeated ? place : undefined;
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
 * change, and again with each beat, which makes up for a message that Redis lost.
 */
export class Presence {
  private readonly logger = new Logger(Presence.name);
  private readonly nodeId = crypto.randomUUID();
  private readonly roster = new Roster();
  /** What each socket was told last. */
  private readonly told = new WeakMap<LiveSocket, string>();
  private backlog = new Backlog();
  /** Set until the flush has ended, so that flushes run in turn. */
  private gathering?: NodeJS.Timeout;
  private isStopped = false;

  constructor(
    private readonly server: LiveServer,
    private readonly records: RecordAudiences,
  ) {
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
    for (const { data } of sockets) {
      if (data.place) this.backlog.unshared.add(data.place.project_id);
    }
    this.flushSoon();
  }

  beat(): void {
    this.backlog.sharesAll = true;
    this.tellSoon(this.roster.forgetSilentSince(performance.now() - LONGEST_SILENCE_MS));
  }

  stop(): void {
    if (this.isStopped) return;
    this.isStopped = true;
    clearTimeout(this.gathering);
    this.share([]);
  }

  private hear(news: RosterNews): void {
    if (!this.roster.knows(news.nodeId)) this.backlog.sharesAll = true;
    this.tellSoon(this.roster.hear(news, performance.now()));
  }

  private tellSoon(projectIds: string[]): void {
    for (const id of projectIds) this.backlog.untold.add(id);
    this.flushSoon();
  }

  private flushSoon(): void {
    if (this.isStopped || this.backlog.isEmpty) return;
    this.gathering ??= setTimeout(() => void this.flush(), GATHERING_MS);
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
    this.tell(this.placedSockets(projectIds), sees);

    this.gathering = undefined;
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
    const news = { nodeId: this.nodeId, visits, projectIds };
    this.roster.hear(news, performance.now());
    this.server.serverSideEmit('roster', news);
  }

  private tell(sockets: LiveSocket[], sees: SeesRecord): void {
    // Sockets that are at one place, and may see the same, share one message.
    const audiences = groupBy(sockets, ({ data: { place, actor } }) =>
      JSON.stringify([place, isStaff(actor), sees(actor, assertDefined(place))]),
    );
    for (const audience of audiences.values()) {
      const first = assertDefined(audience[0]);
      const people = this.roster.peopleAt(visitOf(first, sees), isStaff(first.data.actor));
      const message = { ...assertDefined(first.data.place), people };
      const text = JSON.stringify(message);
      for (const socket of audience.filter((each) => this.told.get(each) !== text)) {
        this.told.set(socket, text);
        socket.emit('presence', message);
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
