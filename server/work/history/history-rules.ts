import type { EventSubject } from '../../platform/unit-of-work/domain-event';

export const KINDS_WITH_HISTORY: EventSubject['kind'][] = [
  'task',
  'bug',
  'blocker',
  'release',
  'release-item',
];

/** Its line holds a value that no lead has shared yet. */
export const ACTION_KEPT_FROM_CLIENTS = 'deliverable.submitted';
