import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Day, lastDayOf, monthOf, shiftDay } from '@contract/dates';
import { type EmploymentPeriod, endOf, problemOfPeriods, startOf } from '@contract/employment';
import { t } from '@contract/message-text';
import type { Words } from '@contract/messages';
import type { Control } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import { Button, IconButton } from '@/ui/Button';
import { DateField } from '@/ui/fields/DateField';
import { FieldError } from '@/ui/fields/Field';
import { NumberField } from '@/ui/fields/TextField';
import { WorkDaysField } from './WorkDaysField';

type Periods = EmploymentPeriod[];
type Problems = Partial<Record<keyof EmploymentPeriod, string | false>>;

function problemsOf(period: EmploymentPeriod, periods: Periods): Problems {
  const { work_hours: hours } = period;
  const overlaps = periods
    .slice(0, periods.indexOf(period))
    .some((other) => startOf(period) <= endOf(other) && startOf(other) <= endOf(period));
  return {
    start_date: overlaps && t('It overlaps an earlier period'),
    end_date: endOf(period) < startOf(period) && t('It cannot end before it starts'),
    work_hours:
      hours !== null &&
      !(hours >= 1 && hours <= 24 && Number.isInteger(hours * 2)) &&
      t('Enter whole or half hours, from 1 to 24'),
  };
}

const firstProblemOfFields = (periods: Periods): string | undefined =>
  periods.flatMap((period) => Object.values(problemsOf(period, periods))).find(Boolean) ||
  undefined;

export const problemOfEmployment = (periods: Periods): Words | undefined =>
  firstProblemOfFields(periods) ?? problemOfPeriods(periods);

/** An open period ends with this month, so that a change of hours takes one click. */
function withNewPeriod(periods: Periods, today: Day): Periods {
  const last = periods.at(-1);
  if (!last) return [{ start_date: today, end_date: null, work_days: null, work_hours: null }];
  const end_date =
    last.end_date ?? lastDayOf(monthOf(startOf(last) > today ? startOf(last) : today));
  const next = shiftDay(end_date, 1);
  return [
    ...periods.slice(0, -1),
    { ...last, end_date },
    { ...last, start_date: next > today ? next : today, end_date: null },
  ];
}

/** Keeps the previous period adjacent, or moving a start date would leave a gap. */
function withEdit(periods: Periods, index: number, edit: Partial<EmploymentPeriod>): Periods {
  const start = periods[index]?.start_date;
  return periods.map((period, at) => {
    if (at === index) return { ...period, ...edit };
    const adjoins = at === index - 1 && !!start && period.end_date === shiftDay(start, -1);
    return adjoins && edit.start_date
      ? { ...period, end_date: shiftDay(edit.start_date, -1) }
      : period;
  });
}

/** Extends the adjacent previous period, or removing this one would end the employment. */
function withoutPeriod(periods: Periods, index: number): Periods {
  const { start_date, end_date = null } = periods[index] ?? {};
  const adjoins = !!start_date && periods[index - 1]?.end_date === shiftDay(start_date, -1);
  return (adjoins ? withEdit(periods, index - 1, { end_date }) : periods).filter(
    (_, at) => at !== index,
  );
}

export function PeriodsField({ value: periods, onChange, error }: Control<Periods>): ReactNode {
  const { today } = useStudio();

  const fieldsOf = (period: EmploymentPeriod, index: number): ReactNode => {
    const edit = (changes: Partial<EmploymentPeriod>): void =>
      onChange(withEdit(periods, index, changes));
    const problems = error ? problemsOf(period, periods) : {};
    const name = t('Period {number}', { number: index + 1 });
    return (
      <div key={index} className="period panel" role="group" aria-label={name}>
        <div className="row">
          <span className="title-cell-name">{name}</span>
          {periods.length > 1 && (
            <IconButton
              icon={Trash2}
              className="push-right"
              label={t('Remove period {number}', { number: index + 1 })}
              onClick={() => onChange(withoutPeriod(periods, index))}
            />
          )}
        </div>
        <div className="field-pair">
          <DateField
            label={t({ context: 'of employment', template: 'First day' })}
            isFarReaching
            value={period.start_date}
            error={problems.start_date || undefined}
            onChange={(start_date) => edit({ start_date })}
            onClear={() => edit({ start_date: null })}
          />
          <DateField
            label={t({ context: 'of employment', template: 'Last day' })}
            isFarReaching
            value={period.end_date}
            error={problems.end_date || undefined}
            onChange={(end_date) => edit({ end_date })}
            onClear={() => edit({ end_date: null })}
          />
          <WorkDaysField
            label={t({ context: 'of the week', template: 'Work days' })}
            placeholder={t('As the studio')}
            value={period.work_days ?? []}
            onChange={(days) => edit({ work_days: days.length > 0 ? days : null })}
          />
          <NumberField
            label={t('Hours in a day')}
            placeholder={t('As the studio')}
            value={period.work_hours}
            error={problems.work_hours || undefined}
            onChange={(work_hours) => edit({ work_hours })}
          />
        </div>
      </div>
    );
  };

  return (
    <section className="hr-section" aria-label={t('Employment')}>
      <div className="row">
        <h3>{t('Employment')}</h3>
        <Button
          className="push-right"
          icon={Plus}
          onClick={() => onChange(withNewPeriod(periods, today))}
        >
          {t('Add period')}
        </Button>
      </div>
      {periods.map(fieldsOf)}
      {error && !firstProblemOfFields(periods) && <FieldError>{error}</FieldError>}
      <p className="muted small">
        {t(
          'Add a period for a return, or for other days or hours. A last day does not end their access: an admin deactivates them.',
        )}
      </p>
    </section>
  );
}
