import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import {
  type HeadsPacket,
  ownStreamsOf,
  projectIdOfStream,
  projectStreamFor,
  STREAMS,
} from '../../contract/realtime';
import { type Actor, Authenticator } from '../access/actor';
import { uniqueIds } from '../utils/collections';
import { loadHeads } from './heads';
import { digestRoomOf, type LiveSocket } from './live-socket';
import { type Audiences, ProjectAudiences } from './project-audiences';

/** Puts sockets in the rooms that were looked up for them; returns those that gained a stream. */
export type JoinRooms = (except?: Set<LiveSocket>) => LiveSocket[];

/** Works out which rooms each socket belongs in, from what it asked for and what it may see. */
@Injectable()
export class Subscriptions {
  constructor(
    private readonly manager: EntityManager,
    private readonly authenticator: Authenticator,
    private readonly audiences: ProjectAudiences,
  ) {}

  /** Two queries, however many sockets. Nothing moves until the returned function is called. */
  async lookUp(sockets: LiveSocket[]): Promise<JoinRooms> {
    const asked = uniqueIds(sockets.flatMap((socket) => [...socket.data.projectIds]));
    const needsAll = sockets.some((socket) => socket.data.spansProjects);
    const [actors, audiences] = await Promise.all([
      this.authenticator.actorsOfSessions(
        uniqueIds(sockets.map(({ data }) => data.actor.sessionId)),
      ),
      this.audiences.load(needsAll ? undefined : asked),
    ]);
    const bySession = new Map(actors.map((actor) => [actor.sessionId, actor]));

    return (except) =>
      sockets.filter((socket) => {
        if (!socket.connected || except?.has(socket)) return false;
        const actor = bySession.get(socket.data.actor.sessionId);
        if (actor) return joinRooms(socket, actor, audiences);
        socket.emit('revoked', { stream: STREAMS.member(socket.data.actor.id) });
        socket.disconnect(true);
        return false;
      });
  }

  /** Reads the versions of all the sockets' streams at once, and returns each socket's share. */
  async headsOf(sockets: LiveSocket[]): Promise<(socket: LiveSocket) => HeadsPacket> {
    const streams = uniqueIds(sockets.flatMap((socket) => [...socket.data.streams]));
    const { epoch, versions } = await loadHeads(this.manager, streams);
    return (socket) => {
      const own = [...socket.data.streams].filter((stream) => stream in versions);
      return {
        epoch,
        versions: Object.fromEntries(own.map((name) => [name, versions[name] ?? 0])),
      };
    };
  }
}

/** Tells a stream that was taken away from one that the socket stopped watching. */
function wasWanted({ data }: LiveSocket, stream: string): boolean {
  const projectId = projectIdOfStream(stream);
  return !projectId || data.spansProjects || data.projectIds.has(projectId);
}

/** True if the socket gained a stream. */
function joinRooms(socket: LiveSocket, actor: Actor, audiences: Audiences): boolean {
  const streamsOf = (ids: string[]): string[] => ids.map((id) => projectStreamFor(actor, id));
  const { projectIds, spansProjects, streams: before } = socket.data;

  const inFull = [...ownStreamsOf(actor), ...streamsOf(audiences.visibleTo(actor, projectIds))];
  const inDigest = spansProjects ? streamsOf(audiences.visibleTo(actor)) : [];
  const rooms = new Set([socket.id, ...inFull, ...inDigest.map(digestRoomOf)]);
  const streams = new Set([...inFull, ...inDigest]);

  for (const room of socket.rooms) if (!rooms.has(room)) void socket.leave(room);
  void socket.join([...rooms]);
  for (const stream of before) {
    if (!streams.has(stream) && wasWanted(socket, stream)) socket.emit('revoked', { stream });
  }

  socket.data.actor = actor;
  socket.data.streams = streams;
  socket.data.joinedProjectIds = new Set(audiences.joinedBy(actor.id, projectIds));
  return [...streams].some((stream) => !before.has(stream));
}
