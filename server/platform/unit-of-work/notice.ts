import type { NotificationAction } from '../../contract/notifications';
import { missingFrom } from '../records';
import type { DomainEvent, EventSubject } from './domain-event';

/** Whom an event concerns, and why. The actor, and whoever may not see the record, are left out later. */
export interface Notice {
  action: NotificationAction;
  /** Stands between the actor and the record's name: "assigned you to". */
  verb: string;
  to: readonly (string | null)[];
  /** Also goes to those who have commented on the record. */
  toCommenters?: boolean;
  /** Never goes to a Client. */
  isInternal?: boolean;
  /** Is told rather than others of its action in the same commit, as a goal is rather than its tasks. */
  isMain?: boolean;
  /** The record to name and link to, if it is not the event's subject. */
  about?: EventSubject;
  /** The page to link to, for a record outside any project. */
  url?: string;
}

const VERBS = { UPDATE: 'updated', MOVE: 'moved', DELETE: 'deleted' };

/** To a record's own people, and to those who have commented on it. */
export function followersNotice(
  action: keyof typeof VERBS,
  to: Notice['to'],
  verb = VERBS[action],
): Notice {
  return { action, verb, to, toCommenters: true };
}

export function assignmentNotices(before: readonly string[], after: readonly string[]): Notice[] {
  return [
    { action: 'ASSIGN', verb: 'assigned you to', to: missingFrom(before, after) },
    { action: 'UNASSIGN', verb: 'unassigned you from', to: missingFrom(after, before) },
  ];
}

export function notifying(event: DomainEvent, ...notices: Notice[]): DomainEvent {
  const addressed = notices.filter(({ to, toCommenters }) => toCommenters || to.some(Boolean));
  return addressed.length > 0 ? { ...forNotifier(event), notices: addressed } : event;
}

/** For an event that may hide or reword earlier notifications, whether or not it makes new ones. */
export function forNotifier(event: DomainEvent): DomainEvent {
  return { ...event, consumers: [...new Set([...event.consumers, 'notifications' as const])] };
}
