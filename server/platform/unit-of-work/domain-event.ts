import type { EventType } from '../../contract/events';
import type { Change, ChangeKind } from '../../contract/realtime';

/** Each consumer has a queue of this name, and a processor under `workers/`. */
export const CONSUMERS = ['activity'] as const;
export type Consumer = (typeof CONSUMERS)[number];

export type Snapshot = Record<string, unknown>;

export interface EventSubject {
  kind: ChangeKind;
  id: string;
  name: string;
  project_id: string | null;
}

/** Holds all that a consumer needs, since the record may have changed or gone by then. */
export interface EventPayload {
  subject: EventSubject;
  before: Snapshot | null;
  after: Snapshot | null;
}

export interface Push {
  streams: readonly string[];
  change: Change;
}

export interface DomainEvent extends EventPayload {
  type: EventType;
  consumers: readonly Consumer[];
  pushes: Push[];
  /** Names the actor where nobody is signed in yet, as when signing in. */
  actor?: { id: string; name: string };
  /** Someone may have gained or lost sight of something, so sockets are authorised again. */
  changesAccess?: boolean;
}

export interface StoredEvent extends EventPayload {
  id: number;
  type: EventType;
  actor: { id: string; name: string } | null;
  occurred_at: Date;
}

/** The start of any event that goes into the activity log. */
export function loggedEvent(
  type: EventType,
  subject: EventSubject,
  ...pushes: Push[]
): DomainEvent {
  return { type, subject, before: null, after: null, consumers: ['activity'], pushes };
}
