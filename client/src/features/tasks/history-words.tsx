import { formatDay, weekOf } from '@contract/dates';
import { type Priority, PRIORITY_LABELS } from '@contract/priority';
import { TASK_STATUS_LABELS, type TaskLabel, type TaskStatus } from '@contract/tasks';
import type { ReactNode } from 'react';
import type { HistoryLine } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { LABEL_NAMES } from './task-values';

interface Named {
  name: string;
}

const FIELDS: Record<string, [noun: string, show: (value: never) => string]> = {
  name: ['name', (name: string) => name],
  status: ['status', (status: TaskStatus) => TASK_STATUS_LABELS[status]],
  assignees: ['assignee', (people: Named[]) => people.map(({ name }) => name).join(', ')],
  priority: ['priority', (priority: Priority) => PRIORITY_LABELS[priority]],
  deadline: ['due date', formatDay],
  estimate_hour: ['estimation', formatHours],
  week_time_id: ['week', (id: string) => weekOf(id).label],
  week_goal: ['goal', ({ name }: Named) => name],
  label: ['label', (label: TaskLabel) => LABEL_NAMES[label]],
};

function changeInWords(noun: string, from: string, to: string): ReactNode {
  if (!to) return `cleared the ${noun}`;
  if (!from) {
    return (
      <>
        set the {noun} to <b>{to}</b>
      </>
    );
  }
  return (
    <>
      changed the {noun} from {from} to <b>{to}</b>
    </>
  );
}

/** One phrase for each thing that the line records. */
export function phrasesOf({ action, old_data, data }: HistoryLine): ReactNode[] {
  if (action === 'task.created') return ['created the task'];
  if (!old_data || !data) return ['deleted the task'];

  const phrases = Object.entries(FIELDS)
    .filter(([field]) => field in data)
    .map(([field, [noun, show]]) => {
      const inWords = (value: unknown): string => (value === null ? '' : show(value as never));
      return changeInWords(noun, inWords(old_data[field]), inWords(data[field]));
    });
  return 'description' in data ? [...phrases, 'edited the description'] : phrases;
}
