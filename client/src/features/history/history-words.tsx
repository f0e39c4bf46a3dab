import type { ReactNode } from 'react';
import {
  BUG_SEVERITY_LABELS,
  type BugPriority,
  type BugSeverity,
  TASK_PRIORITY_OF,
} from '@contract/bugs';
import { formatDay, weekOf } from '@contract/dates';
import { formatList, t, textOf } from '@contract/message-text';
import { type Priority, PRIORITY_LABELS } from '@contract/priority';
import { type Frequency, FREQUENCY_LABELS } from '@contract/recurrence';
import { TASK_LABEL_NAMES, type TaskLabel } from '@contract/tasks';
import { GOAL_TYPE_LABELS, type GoalType } from '@contract/week-goals';
import type { HistoryLine } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import type { HistoryFields } from '@/lib/registry/feature';
import type { Registry } from '@/lib/registry/registry';
import { tJsx } from '@/lib/t-jsx';
import { type KindName, nounOf } from '@contract/record-kinds';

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
  name: [t('name'), String],
  title: [t('title'), String],
  status: [t('status'), String],
  assignees: [t('assignee'), (people: Named[]) => people.map(nameOf).join(', ')],
  assignee: [t('assignee'), nameOf],
  severity: [t('severity'), (severity: BugSeverity) => textOf(BUG_SEVERITY_LABELS[severity])],
  priority: [t('priority'), priorityOf],
  feature: [t('feature'), nameOf],
  deadline: [t('due date'), formatDay],
  expected_solve_date: [t('due date'), formatDay],
  estimate_hour: [t('estimation'), formatHours],
  week_time_id: [t('week'), (id: string) => weekOf(id).label],
  week_goal: [t('goal'), nameOf],
  label: [t('label'), (label: TaskLabel) => textOf(TASK_LABEL_NAMES[label])],
  tags: [t('tags'), (tags: Named[]) => tags.map(nameOf).join(', ')],
  record_link: [t('record link'), String],
  release_item: [t('release item'), nameOf],
  release: [t('release'), nameOf],
  content: [t('content'), String],
  members: [t('members'), (people: Named[]) => people.map(nameOf).join(', ')],
  target_date: [t('target date'), formatDay],
  due_date: [t('due date'), formatDay],
  type: [t('type'), (type: GoalType) => textOf(GOAL_TYPE_LABELS[type])],
  milestone: [t('milestone'), nameOf],
  repeat_frequency: [t('repeat'), (frequency: Frequency) => textOf(FREQUENCY_LABELS[frequency])],
};

/** For fields whose values are not shown. */
const FIXED_PHRASES: Record<string, (value: unknown) => string> = {
  is_resolved: (isResolved) =>
    isResolved ? t('marked it as resolved') : t('marked it as not resolved'),
  is_deliverable: (isDeliverable) =>
    isDeliverable ? t('asked for a deliverable') : t('stopped asking for a deliverable'),
  is_completed: (isCompleted) =>
    isCompleted ? t('marked it as complete') : t('marked it as not complete'),
  description: () => t('edited the description'),
  expected_result: () => t('edited the expected result'),
  image_links: () => t('changed the screenshots'),
  video_links: () => t('changed the videos'),
};

function changeInWords(field: string, from: string, to: string): ReactNode {
  const b = (text: ReactNode): ReactNode => <b>{text}</b>;
  if (!to) return t('cleared the {field}', { field });
  if (!from) return tJsx('set the {field} to <b>{to}</b>', { field, to, b });
  return tJsx('changed the {field} from {from} to <b>{to}</b>', { field, from, to, b });
}

/** Fields that only a bug or only a task has. False for an empty or default value. */
const OWN_PARTS: Record<string, (value: never) => string | false> = {
  feature: ({ name }: Named) => t('feature ({name})', { name }),
  severity: (severity: BugSeverity) =>
    t('severity ({name})', { name: BUG_SEVERITY_LABELS[severity] }),
  release_item: ({ name }: Named) => t('release item ({name})', { name }),
  expected_result: () => t('expected result'),
  image_links: (urls: string[]) => urls.length > 0 && t('screenshots'),
  video_links: (urls: string[]) => urls.length > 0 && t('videos'),
  record_link: () => t('record link'),
  assignees: ([, ...others]: Named[]) =>
    others.length > 0 && t('other assignees ({names})', { names: others.map(nameOf).join(', ') }),
  label: (label: TaskLabel) =>
    label !== 'TASK' && t('label ({name})', { name: TASK_LABEL_NAMES[label] }),
  is_deliverable: () => t('request for a deliverable'),
  repeat_frequency: () => t('repeat'),
};

function ownPartsIn(values: HistoryLine['data']): string {
  const parts = Object.entries(OWN_PARTS).map(
    ([field, inWords]) => !!values?.[field] && inWords(values[field] as never),
  );
  return formatList(parts.filter((part) => part !== false));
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
    from === 'task' ? t('converted the task to a bug') : t('converted the bug to a task'),
    was && is && was !== is && changeInWords(t('status'), was, is),
    dropped.length > 0 &&
      t('unassigned {names}, who had left the project', { names: dropped.map(nameOf) }),
    restored && t('brought back its {fields}', { fields: restored }),
    kept &&
      (from === 'task'
        ? t('put aside its {fields} until it is a task again', { fields: kept })
        : t('put aside its {fields} until it is a bug again', { fields: kept })),
  ].filter(Boolean);
}

/** One phrase for each thing that the line records. */
export function phrasesOf(line: HistoryLine, kinds: Registry['kinds']): ReactNode[] {
  const { action, old_data, data } = line;
  const [prefix = '', verb] = action.split('.');
  const kind = prefix.replaceAll('_', '-') as KindName;
  const words = kinds[kind]?.history ?? {};
  const described = words.describe?.(line);
  if (described) return [described];
  if (verb === 'converted') return conversionInWords(line, prefix, kinds);
  if (verb === 'changed_project')
    return [
      t('moved it from another project, where it was {code}', { code: String(old_data?.code) }),
    ];
  if (verb === 'restored') return [t('restored it from the trash')];
  if (verb === 'created') return [words.created ?? t('created the {noun}', { noun: nounOf(kind) })];
  if (!old_data || !data) return [t('deleted the {noun}', { noun: nounOf(kind) })];

  const fields: HistoryFields = {
    ...FIELDS,
    status: [t('status'), (status: string) => words.statusLabels?.[status] ?? status],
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
