import type { Words } from '../../contract/messages';
import type { Change } from '../../contract/realtime';
import type { EventType, KindName } from '../../contract/record-kinds';
import { changedFields, omit, pick } from '../utils/collections';
import type { Notice } from './notice';

/** Each consumer has a queue of this name, and a processor in `workers/queues/consumers.ts`. */
export const CONSUMERS = ['notifications', 'activity', 'mail', 'discord'] as const;
export type Consumer = (typeof CONSUMERS)[number];

export type Snapshot = Record<string, unknown>;

export interface EventSubject {
  kind: KindName;
  id: string;
  /** A message where Weekline makes the name up, as for a time request. */
  name: Words;
  project_id: string | null;
  /** A task's or a bug's, such as SHOP-42. */
  prefix_code?: string;
}

/** Holds all that a consumer needs, since the record may have changed or gone by then. */
export interface EventPayload {
  subject: EventSubject;
  before: Snapshot | null;
  after: Snapshot | null;
  notices?: Notice[];
}

export interface Push {
  streams: readonly string[];
  change: Change;
  /** Goes to a project's Clients in its place. */
  forClients?: Change;
}

export interface DomainEvent extends EventPayload {
  type: EventType;
  consumers: readonly Consumer[];
  pushes: Push[];
  /** Names the actor where nobody is signed in yet, as when signing in. */
  actor?: { id: string; name: string };
  /** Someone may have gained or lost access to something, so sockets are authorised again. */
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

/** For an event that gives a member a link, which is then mailed too. */
export const mailed = (event: DomainEvent): DomainEvent => ({
  ...event,
  consumers: [...event.consumers, 'mail'],
});

/** For an event that its project's Discord channel is told of, if it has one. */
export const announced = (event: DomainEvent): DomainEvent => ({
  ...event,
  consumers: [...event.consumers, 'discord'],
});

/** A record around a change: a new one has no `before`, and a deleted one no `after`. */
export interface States<Item> {
  before?: Item;
  after?: Item;
}

export function snapshotsOf<Item>(
  { before, after }: States<Item>,
  snapshotOf: (state: Item) => Snapshot,
): Pick<EventPayload, 'before' | 'after'> {
  return { before: before ? snapshotOf(before) : null, after: after ? snapshotOf(after) : null };
}

/** An update's snapshots, with only the fields that it changed. */
export function changedValuesOf({
  before,
  after,
}: EventPayload): Pick<EventPayload, 'before' | 'after'> {
  if (!before || !after) return { before, after };
  const fields = changedFields(before, after);
  return { before: pick(before, fields), after: pick(after, fields) };
}

/** A long description is stored with the events that change it, not with every tick and drag. */
export function snapshotsOfUpdate(
  before: Snapshot,
  after: Snapshot,
): Pick<EventPayload, 'before' | 'after'> {
  const isKnown = before.description !== undefined && after.description !== undefined;
  if (isKnown && before.description !== after.description) return { before, after };
  return { before: omit(before, ['description']), after: omit(after, ['description']) };
}
