import { defineMessages, type Message } from '../../contract/messages';
import type { NotificationAction } from '../../contract/notifications';
import { factsOf } from '../../contract/record-kinds';
import { missingFrom } from '../utils/collections';
import type { DomainEvent, EventSubject } from './domain-event';

/** Whom an event concerns, and why. The actor, and whoever may not see the record, are left out later. */
export interface Notice {
  action: NotificationAction;
  /** A whole sentence, with `{actor}` and `{record}` left open. */
  message: Message;
  to: readonly (string | null)[];
  /** Also goes to those who have chosen to follow the record. */
  toFollowers?: boolean;
  /** Also goes to those, and to all who have commented on it. */
  toCommenters?: boolean;
  /** Is a notification of its own, beside any other that the same commit gives. */
  isApart?: boolean;
  /** Never goes to a Client. */
  isInternal?: boolean;
  /** Is told rather than others of its action in the same commit, as a goal is rather than its tasks. */
  isMain?: boolean;
  /** The record to name and link to, if it is not the event's subject. */
  about?: EventSubject;
  /** The page to link to, if it is not the record's own. */
  url?: string;
}

export const NOTICES = defineMessages('notice', {
  assigned: '{actor} assigned you to {record}',
  unassigned: '{actor} unassigned you from {record}',
  updated: '{actor} updated {record}',
  changed: '{actor} changed {record}',
  changedFields: '{actor} changed the {fields} of {record}',
  completed: '{actor} completed {record}',
  cancelled: '{actor} cancelled {record}',
  moved: '{actor} moved {record}',
  deleted: '{actor} deleted {record}',
  restored: '{actor} restored {record}',
  /** For notifications that were stored as English words. */
  stored: '{actor} {verb} {record}',
});

const DEFAULT_NOTICES = { UPDATE: NOTICES.updated, MOVE: NOTICES.moved, DELETE: NOTICES.deleted };

/** To a record's own people, and to those who have commented on it. */
export function followersNotice(
  action: keyof typeof DEFAULT_NOTICES,
  to: Notice['to'],
  message = DEFAULT_NOTICES[action],
): Notice {
  return { action, message, to, toCommenters: true };
}

export function assignmentNotices(before: readonly string[], after: readonly string[]): Notice[] {
  return [
    { action: 'ASSIGN', message: NOTICES.assigned, to: missingFrom(before, after) },
    { action: 'UNASSIGN', message: NOTICES.unassigned, to: missingFrom(after, before) },
  ];
}

export function notifying(event: DomainEvent, ...notices: Notice[]): DomainEvent {
  const addressed = notices.filter(
    ({ to, toCommenters, toFollowers }) => toCommenters || toFollowers || to.some(Boolean),
  );
  // Here and not in the worker, where it would hold up the commit's other notifications.
  for (const { about: { kind } = event.subject } of addressed)
    if (!factsOf(kind).notified) throw new Error(`The kind ${kind} is not listed as notified`);
  return addressed.length > 0 ? { ...forNotifier(event), notices: addressed } : event;
}

/** For an event that may hide or reword earlier notifications, whether or not it makes new ones. */
export function forNotifier(event: DomainEvent): DomainEvent {
  return { ...event, consumers: [...new Set([...event.consumers, 'notifications' as const])] };
}
