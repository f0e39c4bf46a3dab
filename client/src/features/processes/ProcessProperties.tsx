import type { ReactNode } from 'react';
import { formatDay, formatWeekday } from '@contract/dates';
import { t } from '@contract/message-text';
import { scheduleInWords } from '@contract/processes';
import { FREQUENCY_OPTIONS } from '@/features/records/RepeatField';
import type { Form } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import { CheckField } from '@/ui/fields/CheckField';
import { Fact, Properties } from '@/ui/fields/Field';
import { PersonFact } from '@/ui/fields/PersonFact';
import { SelectField } from '@/ui/fields/SelectField';
import { NumberField } from '@/ui/fields/TextField';
import type { Option } from '@/ui/Option';
import { isInterval, nextRunWith, type ProcessValues } from './process-values';
import type { Process } from './queries';

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 0];

interface ProcessPropertiesProps {
  form: Form<ProcessValues>;
  process?: Process;
  projects: Option[];
  isResting: boolean;
  isReadOnly: boolean;
}

export function ProcessProperties({
  form,
  process,
  projects,
  isResting,
  isReadOnly,
}: ProcessPropertiesProps): ReactNode {
  const { today } = useStudio();
  const { interval, frequency, day_of_week } = form.values;
  const schedule = isInterval(interval) ? { interval, frequency, day_of_week } : undefined;
  const nextRun = isResting ? null : nextRunWith(form.values, process, today);
  return (
    <Properties isReadOnly={isReadOnly}>
      <SelectField label={t('Project')} options={projects} {...form.field('project_id')} />
      <SelectField
        label={t('Frequency')}
        options={FREQUENCY_OPTIONS}
        hint={frequency === 'MONTHLY' && t('A month here is four weeks')}
        {...form.field('frequency')}
      />
      <NumberField
        label={t('Interval')}
        hint={schedule && scheduleInWords(schedule)}
        {...form.field('interval')}
      />
      <SelectField
        label={t({ context: 'of a process', template: 'Day' })}
        options={WEEKDAYS.map((day) => ({ value: String(day), label: formatWeekday(day) }))}
        value={String(day_of_week)}
        onChange={(day) => form.set({ day_of_week: Number(day) })}
      />
      <CheckField label={t('Running')} words={t('Runs by itself')} {...form.field('is_running')} />
      <Fact label={t('Next run')}>{nextRun && formatDay(nextRun)}</Fact>
      {process && (
        <>
          <Fact label={t('Last run')}>
            {process.previous_run_date && formatDay(process.previous_run_date)}
          </Fact>
          <PersonFact label={t('Owner')} of={process.owner} />
        </>
      )}
    </Properties>
  );
}
