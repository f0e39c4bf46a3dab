import type { Server, Socket } from 'socket.io';
import type { Place } from '../../contract/presence';
import type { ClientToServerEvents, ServerToClientEvents } from '../../contract/realtime';
import type { Actor } from '../access/actor';
import type { InterServerEvents } from './broadcaster';

export interface SocketState {
  actor: Actor;
  /** The projects whose records it asked for. */
  projectIds: Set<string>;
  /** Those of them that list its member among their people. */
  joinedProjectIds: Set<string>;
  /** Where it says that it is. */
  place?: Place;
  /** Whether it asked for refreshes from every project that it may see. */
  spansProjects: boolean;
  /** The streams that it receives now, in full or as digests. */
  streams: Set<string>;
  /** Its latest request. Each waits for the one before, so that they apply in order. */
  lastRequest: Promise<unknown>;
}

export type LiveServer = Server<
  ClientToServerEvents,
  ServerToClientEvents,
  InterServerEvents,
  SocketState
>;
export type LiveSocket = Socket<
  ClientToServerEvents,
  ServerToClientEvents,
  InterServerEvents,
  SocketState
>;

/** The room of those who receive a project's stream only as coalesced refreshes. */
export const digestRoomOf = (stream: string): string => `digest/${stream}`;
