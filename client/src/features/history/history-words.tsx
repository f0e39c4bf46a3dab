import type { ReactNode } from 'react';
import {
  BUG_SEVERITY_LABELS,
  type BugPriority,
  type BugSeverity,
  TASK_PRIORITY_OF,
} from '@contract/bugs';
import { formatDay, weekOf } from '@contract/dates';
import { textOf } from '@contract/message-text';
import { type Priority, PRIORITY_LABELS } from '@contract/priority';
import { type Frequency, FREQUENCY_LABELS } from '@contract/recurrence';
import { TASK_LABEL_NAMES, type TaskLabel } from '@contract/tasks';
import { GOAL_TYPE_LABELS, type GoalType } from '@contract/week-goals';
import type { HistoryLine } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import type { HistoryFields } from '@/lib/registry/feature';
import type { Registry } from '@/lib/registry/registry';

interface Named {
  name: string;
}

interface Person extends Named {
  id: string;
}

const nameOf = ({ name }: Named): string => name;
const priorityOf = (priority: Priority | BugPriority): string =>
  textOf(
    PRIORITY_LABELS[
      priority in TASK_PRIORITY_OF
        ? TASK_PRIORITY_OF[priority as BugPriority]
        : (priority as Priority)
    ],
  );

const FIELDS: HistoryFields = {
  name: ['name', String],
  title: ['title', String],
  status: ['status', String],
  assignees: ['assignee', (people: Named[]) => people.map(nameOf).join(', ')],
  assignee: ['assignee', nameOf],
  severity: ['severity', (severity: BugSeverity) => textOf(BUG_SEVERITY_LABELS[severity])],
  priority: ['priority', priorityOf],
  feature: ['feature', nameOf],
  deadline: ['due date', formatDay],
  expected_solve_date: ['due date', formatDay],
  estimate_hour: ['estimation', formatHours],
  week_time_id: ['week', (id: string) => weekOf(id).label],
  week_goal: ['goal', nameOf],
  label: ['label', (label: TaskLabel) => textOf(TASK_LABEL_NAMES[label])],
  record_link: ['record link', String],
  release_item: ['release item', nameOf],
  release: ['release', nameOf],
  content: ['content', String],
  members: ['members', (people: Named[]) => people.map(nameOf).join(', ')],
  target_date: ['target date', formatDay],
  due_date: ['due date', formatDay],
  type: ['type', (type: GoalType) => textOf(GOAL_TYPE_LABELS[type])],
  milestone: ['milestone', nameOf],
  repeat_frequency: ['repeat', (frequency: Frequency) => textOf(FREQUENCY_LABELS[frequency])],
};

/** For fields whose values are not shown. */
const FIXED_PHRASES: Record<string, (value: unknown) => string> = {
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

/** Fields that only a bug or only a task has. False for an empty or default value. */
const OWN_PARTS: Record<string, (value: never) => string | false> = {
  feature: ({ name }: Named) => `feature (${name})`,
  severity: (severity: BugSeverity) => `severity (${textOf(BUG_SEVERITY_LABELS[severity])})`,
  release_item: ({ name }: Named) => `release item (${name})`,
  expected_result: () => 'expected result',
  image_links: (urls: string[]) => urls.length > 0 && 'screenshots',
  video_links: (urls: string[]) => urls.length > 0 && 'videos',
  record_link: () => 'record link',
  assignees: ([, ...others]: Named[]) =>
    others.length > 0 && `other assignees (${others.map(nameOf).join(', ')})`,
  label: (label: TaskLabel) => label !== 'TASK' && `label (${textOf(TASK_LABEL_NAMES[label])})`,
  is_deliverable: () => 'request for a deliverable',
  repeat_frequency: () => 'repeat',
};

function ownPartsIn(values: HistoryLine['data']): string {
  const parts = Object.entries(OWN_PARTS).map(
    ([field, inWords]) => !!values?.[field] && inWords(values[field] as never),
  );
  return LIST.format(parts.filter((part) => part !== false));
}

function conversionInWords(
  { old_data, data }: HistoryLine,
  from: string,
  kinds: Registry['kinds'],
): ReactNode[] {
  const to = from === 'task' ? 'bug' : 'task';
  const was = kinds[from]?.history?.statusLabels?.[String(old_data?.status)];
  const is = kinds[to]?.history?.statusLabels?.[String(data?.status)];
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
export function phrasesOf(line: HistoryLine, kinds: Registry['kinds']): ReactNode[] {
  const { action, old_data, data } = line;
  const [prefix = '', verb] = action.split('.');
  const noun = prefix.replaceAll('_', ' ');
  const words = kinds[prefix.replaceAll('_', '-')]?.history ?? {};
  const described = words.describe?.(line);
  if (described) return [described];
  if (verb === 'converted') return conversionInWords(line, prefix, kinds);
  if (verb === 'restored') return ['restored it from the trash'];
  if (verb === 'created') return [words.created ?? `created the ${noun}`];
  if (!old_data || !data) return [`deleted the ${noun}`];

  const fields: HistoryFields = {
    ...FIELDS,
    status: ['status', (status: string) => words.statusLabels?.[status] ?? status],
    ...words.fields,
  };
  const changes = Object.entries(fields)
    .filter(([field]) => field in data)
    .map(([field, [fieldNoun, format]]) => {
      const inWords = (value: unknown): string => (value === null ? '' : format(value as never));
      return changeInWords(fieldNoun, inWords(old_data[field]), inWords(data[field]));
    });
  const phrases = Object.entries(FIXED_PHRASES)
    .filter(([field]) => field in data)
    .map(([field, inWords]) => inWords(data[field]));
  return [...changes, ...phrases];
}
