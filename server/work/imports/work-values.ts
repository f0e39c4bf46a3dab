import { createHash } from 'node:crypto';
import {
  type BugSeverity,
  type BugStatus,
  bugStatusFor,
  TASK_PRIORITY_OF,
  taskStatusOf,
} from '../../contract/bugs';
import type { Day } from '../../contract/dates';
import type { Priority } from '../../contract/priority';
import type { TaskStatus } from '../../contract/tasks';
import type { Abridged } from '../../platform/database/rich-record-source';
import { omit, pick, uniqueIds } from '../../platform/utils/collections';
import type { Bug } from '../bugs/bug-views.dto';
import type { Task } from '../tasks/task-views.dto';

/** What a file can set and later change, in a task's terms. The last four are a bug's alone. */
export interface WorkValues {
  name: string;
  /** Undefined where a record was read without it. */
  description?: string | null;
  status: TaskStatus;
  priority: Priority;
  member_ids: string[];
  deadline: Day | null;
  estimate_hour: number | null;
  severity: BugSeverity;
  /** Its name, or null for the general one. */
  feature: string | null;
  expected_result: string | null;
  record_link: string | null;
}

export type WorkRecord = Abridged<Task> | Abridged<Bug>;

export type WorkKind = 'task' | 'subtask' | 'bug';

export const NO_BUG_VALUES = {
  severity: 'TRIVIAL',
  feature: null,
  expected_result: null,
  record_link: null,
} as const;

const BUG_FIELDS = Object.keys(NO_BUG_VALUES) as (keyof typeof NO_BUG_VALUES)[];

export const isBug = (record: WorkRecord): record is Abridged<Bug> => 'severity' in record;

export function kindOf(record: WorkRecord): WorkKind {
  if (isBug(record)) return 'bug';
  return record.parent_id ? 'subtask' : 'task';
}

/** The nearest, for a status that only tasks have. */
export const bugStatusOf = (status: TaskStatus): BugStatus =>
  bugStatusFor(status) ?? (status === 'PENDING' ? 'BACKLOG' : 'IN_PROGRESS');

export function valuesOf(record: WorkRecord): WorkValues {
  const shared = pick(record, ['description', 'deadline', 'estimate_hour']);
  if (!isBug(record))
    return {
      ...shared,
      ...pick(record, ['name', 'status', 'priority', 'member_ids']),
      ...NO_BUG_VALUES,
    };
  return {
    ...shared,
    ...pick(record, ['severity', 'expected_result', 'record_link']),
    name: record.title,
    status: taskStatusOf(record.status),
    priority: TASK_PRIORITY_OF[record.priority],
    member_ids: uniqueIds([record.member_id]),
    estimate_hour: record.estimate_hour || null,
    feature: record.feature_info.name,
  };
}

const LONGEST_PLAIN = 60;

/** Stands for a value in a baseline. It is stored, so a later release must make the same. */
export function markOf(value: WorkValues[keyof WorkValues] | undefined): unknown {
  const text = Array.isArray(value) ? value.join() : value;
  if (typeof text !== 'string' || text.length <= LONGEST_PLAIN) return text;
  return createHash('sha256').update(text).digest('base64');
}

/** As much of the values as a record of this kind can hold. */
export function fittedTo(kind: WorkKind, values: Partial<WorkValues>): Partial<WorkValues> {
  if (kind === 'task') return omit(values, BUG_FIELDS);
  if (kind === 'subtask') return omit(values, [...BUG_FIELDS, 'member_ids', 'deadline']);
  return {
    ...values,
    ...(values.status && { status: taskStatusOf(bugStatusOf(values.status)) }),
    ...(values.member_ids && { member_ids: values.member_ids.slice(0, 1) }),
  };
}
