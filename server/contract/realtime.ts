import { decidesPayments, decidesTime, isAdmin, isClient, isStaff, type Viewer } from './people';
import type { Place, PresencePacket } from './presence';
import type { KindName } from './record-kinds';

/** A kind of record, or something else that screens show and must read again. */
export type ChangeKind =
  | KindName
  | 'kpi-log'
  | 'goal-log'
  | 'trash'
  | 'notification'
  | 'calendar'
  | 'follow'
  | 'view'
  | 'pin'
  | 'employment'
  | 'timer'
  /** Anything that revenue, cost or a statement is worked out from. */
  | 'money'
  /** A member's own sessions, API tokens, calendar feeds and mail choices. */
  | 'account'
  /** A member's own language and date style. */
  | 'locale'
  | 'outbound'
  | 'log'
  /** Mail that has not been delivered. */
  | 'mail'
  /** Deliveries that are parked. */
  | 'delivery'
  /** Only ever refreshed: something changed that any record may show, such as a person's name. */
  | 'all';

export interface VersionedRecord {
  id: string;
  version: number;
}

export interface RecordChange<Data extends VersionedRecord = VersionedRecord> {
  kind: ChangeKind;
  id: string;
  op: 'upsert' | 'delete';
  data: Data;
  /** The earlier values of the fields that an update changed; absent for a new record. */
  was?: Partial<Data>;
}

/** One edit of a task or a bug, in brief. A page goes by it to skip a read that could show nothing new. */
export interface Edit {
  version: number;
  project_id: string;
  /** Those that changed, apart from the description. */
  fields: string[];
  /** Whether it is now completed or resolved. */
  is_done: boolean;
  /** Its assignees, before and after. */
  member_ids: string[];
}

export interface RefreshChange {
  kind: ChangeKind;
  /** Null stands for any record of the kind. */
  id: string | null;
  op: 'refresh';
  data: null;
  /** Set if this one edit is all that there is to read. */
  edit?: Edit;
}

export type Change = RecordChange | RefreshChange;

export const refreshOf = (kind: ChangeKind, id: string | null = null): RefreshChange => ({
  kind,
  id,
  op: 'refresh',
  data: null,
});

export interface ChangePacket {
  stream: string;
  version: number;
  /** Set when the packet stands for several versions: all those after this one. */
  since?: number;
  changes: Change[];
}

export interface HeadsPacket {
  epoch: string;
  versions: Record<string, number>;
}

export type WatchRequest = { project_id: string } | { scope: 'projects' };
export type WatchAck = (HeadsPacket & { stream: string; version: number }) | SocketRefusal;

export interface SocketRefusal {
  error: string;
  /** As HTTP would have it. */
  status: number;
}

export interface ServerToClientEvents {
  change: (packet: ChangePacket) => void;
  heads: (packet: HeadsPacket) => void;
  revoked: (packet: { stream: string }) => void;
  presence: (packet: PresencePacket) => void;
}

export interface ClientToServerEvents {
  watch: (request: WatchRequest, ack: (answer: WatchAck) => void) => void;
  unwatch: (request: WatchRequest) => void;
  enter: (place: Place) => void;
  leave: () => void;
}

export const UNAUTHORISED_SOCKET = 'unauthorized';

export const STREAMS = {
  /** Everyone signed in. It carries only refreshes without an id. */
  studio: 'studio',
  staff: 'staff',
  hr: 'hr',
  finance: 'finance',
  admin: 'admin',
  member: (id: string) => `member:${id}`,
  project: (id: string) => `project:${id}`,
  projectClients: (id: string) => `project:${id}:client`,
} as const;

export function ownStreamsOf(viewer: Viewer): string[] {
  const streams = [STREAMS.member(viewer.id), STREAMS.studio];
  if (isStaff(viewer)) streams.push(STREAMS.staff);
  if (decidesTime(viewer)) streams.push(STREAMS.hr);
  if (decidesPayments(viewer)) streams.push(STREAMS.finance);
  if (isAdmin(viewer)) streams.push(STREAMS.admin);
  return streams;
}

export function projectStreamFor(viewer: Viewer, projectId: string): string {
  return isClient(viewer) ? STREAMS.projectClients(projectId) : STREAMS.project(projectId);
}

export function bothStreamsOf(projectId: string): string[] {
  return [STREAMS.project(projectId), STREAMS.projectClients(projectId)];
}

export const isClientStream = (stream: string): boolean => stream.endsWith(':client');

export function projectIdOfStream(stream: string): string | undefined {
  return /^project:([^:]+)/.exec(stream)?.[1];
}
