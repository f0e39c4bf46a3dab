import { formatWeekday, type Day } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t, textOf } from '@contract/message-text';
import {
  isRescheduled,
  nextRunDate,
  participantInWords,
  PROCESS_MESSAGES,
  UNNAMED_PROCESS,
  whatIsMissing,
} from '@contract/processes';
import { FREQUENCY_LABELS } from '@contract/recurrence';
import type { Person } from '@/lib/api/types';
import type { FormErrors } from '@/lib/forms/use-form';
import type { FieldViews } from '@/ui/ConflictDialog';
import { labelsFor } from '@/ui/fields/SelectField';
import type { Option } from '@/ui/Option';
import type { Process } from './queries';

export type Participant = Process['participants'][number];

export type ProcessValues = Pick<
  Process,
  'name' | 'project_id' | 'participants' | 'frequency' | 'day_of_week' | 'is_running'
> & {
  interval: number | null;
};

export const isInterval = (interval: number | null): interval is number =>
  interval !== null && Number.isInteger(interval) && interval > 0;

export function problemWithHours({ working_hours }: Participant): string | undefined {
  const hours = working_hours ?? 0;
  if (hours < 0) return textOf(PROCESS_MESSAGES.hours);
  return hours > LIMITS.estimateHours
    ? t('Working hours must be at most {max}', { max: LIMITS.estimateHours })
    : undefined;
}

export function validateProcess(values: ProcessValues): FormErrors<ProcessValues> {
  return {
    interval: !isInterval(values.interval) && PROCESS_MESSAGES.interval,
    participants: values.participants.map(problemWithHours).find(Boolean),
    ...(values.is_running && whatIsMissing(values)),
  };
}

/** The date that saving these values would give. */
export function nextRunWith(
  values: ProcessValues,
  process: Process | undefined,
  today: Day,
): Day | null {
  const { interval, is_running } = values;
  if (process && !isRescheduled(process, values)) return process.next_run_date;
  if (!is_running || !isInterval(interval)) return null;
  return nextRunDate({ ...values, interval }, process?.previous_scheduled_date ?? null, today);
}

export const nameOf = ({ name }: Process): string => name || textOf(UNNAMED_PROCESS);

export const personOf = ({ member_id, member_name, member_avatar }: Participant): Person => ({
  id: member_id,
  name: member_name,
  avatar: member_avatar,
});

export const processViews = (projects: Option[]): FieldViews<ProcessValues> => ({
  name: [t('Name')],
  project_id: [t('Project'), (id) => labelsFor(projects, [id])],
  participants: [
    t('Participants'),
    (participants) => participants.map(participantInWords).join(', '),
  ],
  frequency: [t('Frequency'), (frequency) => textOf(FREQUENCY_LABELS[frequency])],
  interval: [t('Interval')],
  day_of_week: [t({ context: 'of a process', template: 'Day' }), (day) => formatWeekday(day)],
  is_running: [t('State'), (isRunning) => (isRunning ? t('Running') : t('Stopped'))],
});
