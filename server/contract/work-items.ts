import type { Day } from './dates';

export const WORK_KINDS = ['task', 'bug'] as const;
export type WorkItemKind = (typeof WORK_KINDS)[number];

export const WORK_GROUPINGS = ['project', 'status', 'priority', 'assignee', 'kind'] as const;
export type WorkGrouping = (typeof WORK_GROUPINGS)[number];

export const WORK_SORTS = [
  'updated_at',
  'created_at',
  'deadline',
  'priority',
  'estimate_hour',
  'name',
] as const;
export type WorkSort = (typeof WORK_SORTS)[number];

/** What a project keeps from its Clients of one task or bug. */
export const HIDDEN_PARTS = ['ESTIMATE', 'ALL'] as const;
export type HiddenPart = (typeof HIDDEN_PARTS)[number];

export const DUE_SPANS = ['TODAY', 'THIS_WEEK', 'NEXT_WEEK'] as const;
export type DueSpan = (typeof DUE_SPANS)[number];

/** The filters that a pushed record does not answer. A list with one is read again instead. */
export interface ServerFilter {
  creator_ids?: string[];
  is_unassigned?: boolean;
  has_estimate?: boolean;
  due_in?: DueSpan;
  due_from?: Day;
  due_to?: Day;
  is_late?: boolean;
  is_blocked?: boolean;
  is_followed?: boolean;
}

export const SERVER_FILTERS: (keyof ServerFilter)[] = [
  'creator_ids',
  'is_unassigned',
  'has_estimate',
  'due_in',
  'due_from',
  'due_to',
  'is_late',
  'is_blocked',
  'is_followed',
];
