import type { ReactNode } from 'react';
import { BLOCKER_STATUS_LABELS } from '@contract/blockers';
import {
  BUG_SEVERITY_LABELS,
  BUG_STATUS_LABELS,
  type BugPriority,
  type BugSeverity,
  TASK_PRIORITY_OF,
} from '@contract/bugs';
import { formatDay, weekOf } from '@contract/dates';
import type { EventType } from '@contract/events';
import { fileIdOf } from '@contract/files';
import { MANAGEMENT_GOAL_STATUS_LABELS } from '@contract/management-goals';
import { type Priority, PRIORITY_LABELS } from '@contract/priority';
import { type Frequency, FREQUENCY_LABELS } from '@contract/recurrence';
import { RELEASE_STATUS_LABELS } from '@contract/releases';
import { TASK_LABEL_NAMES, TASK_STATUS_LABELS, type TaskLabel } from '@contract/tasks';
import { excerptOf } from '@contract/text';
import { GOAL_TYPE_LABELS, type GoalType } from '@contract/week-goals';
import type { HistoryLine } from '@/lib/api/types';
import { formatHours } from '@/lib/format';

interface Named {
  name: string;
}

interface Person extends Named {
  id: string;
}

const STATUS_LABELS: Record<string, Record<string, string>> = {
  task: TASK_STATUS_LABELS,
  bug: BUG_STATUS_LABELS,
  goal: TASK_STATUS_LABELS,
  management_goal: MANAGEMENT_GOAL_STATUS_LABELS,
  blocker: BLOCKER_STATUS_LABELS,
  release: RELEASE_STATUS_LABELS,
};

const nameOf = ({ name }: Named): string => name;
const priorityOf = (priority: Priority | BugPriority): string =>
  PRIORITY_LABELS[
    priority in TASK_PRIORITY_OF
      ? TASK_PRIORITY_OF[priority as BugPriority]
      : (priority as Priority)
  ];

/** Where one kind's form has another label for the field. */
const OWN_NOUNS: Record<string, string> = { 'bug.deadline': 'deadline' };

const FIELDS: Record<string, [noun: string, show: (value: never, kind: string) => string]> = {
  name: ['name', String],
  title: ['title', String],
  status: ['status', (status: string, kind) => STATUS_LABELS[kind]?.[status] ?? status],
  assignees: ['assignee', (people: Named[]) => people.map(nameOf).join(', ')],
  assignee: ['assignee', nameOf],
  severity: ['severity', (severity: BugSeverity) => BUG_SEVERITY_LABELS[severity]],
  priority: ['priority', priorityOf],
  feature: ['feature', nameOf],
  deadline: ['due date', formatDay],
  expected_solve_date: ['due date', formatDay],
  estimate_hour: ['estimation', formatHours],
  week_time_id: ['week', (id: string) => weekOf(id).label],
  week_goal: ['goal', nameOf],
  label: ['label', (label: TaskLabel) => TASK_LABEL_NAMES[label]],
  record_link: ['record link', String],
  release_item: ['release item', nameOf],
  release: ['release', nameOf],
  content: ['content', String],
  members: ['members', (people: Named[]) => people.map(nameOf).join(', ')],
  target_date: ['target date', formatDay],
  due_date: ['due date', formatDay],
  type: ['type', (type: GoalType) => GOAL_TYPE_LABELS[type]],
  milestone: ['milestone', nameOf],
  repeat_frequency: ['repeat', (frequency: Frequency) => FREQUENCY_LABELS[frequency]],
};

/** For the fields whose values say nothing in a sentence. */
const DEEDS: Record<string, (value: unknown) => string> = {
  is_resolved: (isResolved) => (isResolved ? 'marked it as resolved' : 'marked it as not resolved'),
  is_deliverable: (isDeliverable) =>
    isDeliverable ? 'asked for a deliverable' : 'stopped asking for a deliverable',
  is_completed: (isCompleted) =>
    isCompleted ? 'marked it as complete' : 'marked it as not complete',
  description: () => 'edited the description',
  expected_result: () => 'edited the expected result',
  image_links: () => 'changed the screenshots',
  video_links: () => 'changed the videos',
};

const WHOLE_ACTIONS: Partial<Record<EventType, string>> = {
  'task.created': 'created the task',
  'bug.created': 'reported the bug',
  'goal.created': 'set the goal',
  'management_goal.created': 'set the goal',
  'blocker.created': 'raised the blocker',
  'release.created': 'planned the release',
  'release_item.created': 'added the item',
};

const DELIVERABLE_STEPS: Partial<Record<EventType, string>> = {
  'deliverable.shared': 'shared the deliverable with the client',
  'deliverable.unshared': 'stopped sharing the deliverable',
  'deliverable.accepted': 'accepted the deliverable',
  'deliverable.changes_requested': 'asked for changes to the deliverable',
};

function deliverableInWords({ action, old_data, data }: HistoryLine): string {
  const step = DELIVERABLE_STEPS[action];
  if (step) return typeof data?.feedback === 'string' ? `${step}: ${data.feedback}` : step;
  if (typeof data?.value !== 'string') return 'handed in the deliverable again';
  const value = fileIdOf(data.value) ? 'a file' : excerptOf(data.value);
  return old_data ? `replaced the deliverable with ${value}` : `handed in ${value}`;
}

function changeInWords(noun: string, from: string, to: string): ReactNode {
  if (!to) return `cleared the ${noun}`;
  if (!from)
    return (
      <>
        set the {noun} to <b>{to}</b>
      </>
    );
  return (
    <>
      changed the {noun} from {from} to <b>{to}</b>
    </>
  );
}

const LIST = new Intl.ListFormat('en-GB');

/** What only a bug or only a task has. Each gives nothing for a value that is not worth a word. */
const OWN_PARTS: Record<string, (value: never) => string | false> = {
  feature: ({ name }: Named) => `feature (${name})`,
  severity: (severity: BugSeverity) => `severity (${BUG_SEVERITY_LABELS[severity]})`,
  release_item: ({ name }: Named) => `release item (${name})`,
  expected_result: () => 'expected result',
  image_links: (urls: string[]) => urls.length > 0 && 'screenshots',
  video_links: (urls: string[]) => urls.length > 0 && 'videos',
  record_link: () => 'record link',
  assignees: ([, ...others]: Named[]) =>
    others.length > 0 && `other assignees (${others.map(nameOf).join(', ')})`,
  label: (label: TaskLabel) => label !== 'TASK' && `label (${TASK_LABEL_NAMES[label]})`,
  is_deliverable: () => 'request for a deliverable',
  repeat_frequency: () => 'repeat',
};

function ownPartsIn(values: HistoryLine['data']): string {
  const parts = Object.entries(OWN_PARTS).map(
    ([field, inWords]) => !!values?.[field] && inWords(values[field] as never),
  );
  return LIST.format(parts.filter((part) => part !== false));
}

function conversionInWords({ old_data, data }: HistoryLine, from: string): ReactNode[] {
  const to = from === 'task' ? 'bug' : 'task';
  const was = STATUS_LABELS[from]?.[String(old_data?.status)];
  const is = STATUS_LABELS[to]?.[String(data?.status)];
  const dropped = (data?.dropped_assignees ?? []) as Person[];
  const assignees = (old_data?.assignees as Person[] | undefined)?.filter(
    ({ id }) => !dropped.some((person) => person.id === id),
  );
  const [kept, restored] = [ownPartsIn({ ...old_data, assignees }), ownPartsIn(data)];
  return [
    `converted the ${from} to a ${to}`,
    was && is && was !== is && changeInWords('status', was, is),
    dropped.length > 0 &&
      `unassigned ${LIST.format(dropped.map(nameOf))}, who had left the project`,
    restored && `brought back its ${restored}`,
    kept && `put aside its ${kept} until it is a ${from} again`,
  ].filter(Boolean);
}

/** One phrase for each thing that the line records. */
export function phrasesOf(line: HistoryLine): ReactNode[] {
  const { action, old_data, data } = line;
  const [kind = ''] = action.split('.');
  if (kind === 'deliverable') return [deliverableInWords(line)];
  if (action.endsWith('.converted')) return conversionInWords(line, kind);
  if (action === 'release.confirmed') return ['confirmed the release'];
  if (action === 'release.sent_back') return [`sent the release back: ${String(data?.reason)}`];
  if (action.endsWith('.restored')) return ['restored it from the trash'];
  if (!old_data || !data) return [WHOLE_ACTIONS[action] ?? `deleted the ${kind}`];

  const changes = Object.entries(FIELDS)
    .filter(([field]) => field in data)
    .map(([field, [noun, show]]) => {
      const inWords = (value: unknown): string =>
        value === null ? '' : show(value as never, kind);
      return changeInWords(
        OWN_NOUNS[`${kind}.${field}`] ?? noun,
        inWords(old_data[field]),
        inWords(data[field]),
      );
    });
  const deeds = Object.entries(DEEDS)
    .filter(([field]) => field in data)
    .map(([field, inWords]) => inWords(data[field]));
  return [...changes, ...deeds];
}
