import type { BugSeverity } from './bugs';
import { defineMessages } from './messages';
import type { Priority } from './priority';
import type { TaskStatus } from './tasks';

export const IMPORT_FORMATS = ['SHEET', 'JIRA', 'TRELLO', 'WEEKLINE'] as const;
export type ImportFormat = (typeof IMPORT_FORMATS)[number];

export const DATE_ORDERS = ['DAY_FIRST', 'MONTH_FIRST'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const IMPORT_TYPES = ['TASK', 'BUG'] as const;
export type ImportType = (typeof IMPORT_TYPES)[number];

/** What an export calls each kind of row. */
export const WORK_KIND_LABELS = defineMessages('workKind', {
  task: 'Task',
  subtask: 'Sub-task',
  bug: 'Bug',
});

/** Whether a row that resembles an earlier one is the same work. */
export const IMPORT_MATCHES = ['SAME', 'NEW'] as const;
export type ImportMatch = (typeof IMPORT_MATCHES)[number];

/** What a column of tasks and bugs can mean, each with the header that an export gives it. */
export const IMPORT_HEADERS = defineMessages('workColumn', {
  name: 'Name',
  description: 'Description',
  type: 'Type',
  status: 'Status',
  priority: 'Priority',
  assignees: 'Assignee',
  deadline: 'Due date',
  estimate: 'Estimate',
  week: 'Week of',
  goal: 'Goal',
  labels: 'Label',
  severity: 'Severity',
  feature: 'Feature',
  expected_result: 'Expected result',
  record_link: 'Record link',
  created_on: 'Created on',
  completed_on: 'Completed on',
  code: 'Code',
  parent: 'Parent',
  status_category: 'Status category',
  issue_id: 'Issue id',
  weekline_id: 'Weekline ID',
  weekline_version: 'Weekline version',
});
export type ImportField = keyof typeof IMPORT_HEADERS;
export const IMPORT_FIELDS = Object.keys(IMPORT_HEADERS) as ImportField[];

/** Corrections to how a file is read. The keys are its headers and cells, as they are written. */
export interface ImportChoices {
  /** Null leaves a column out. */
  columns?: Record<string, ImportField | null>;
  types?: Record<string, ImportType>;
  statuses?: Record<string, TaskStatus>;
  priorities?: Record<string, Priority>;
  severities?: Record<string, BugSeverity>;
  /** A member's id, or null for nobody. */
  people?: Record<string, string | null>;
  date_order?: DateOrder;
  /** For the rows that name no type. */
  default_type?: ImportType;
  /** For the doubtful rows, by their numbers. */
  matches?: Record<string, ImportMatch>;
  /** For the doubtful rows that `matches` leaves out. */
  default_match?: ImportMatch;
}
