import type { ReactNode } from 'react';
import { daysBetween } from '@contract/dates';
import { LEAVE_TYPES, ruleNameOf } from '@contract/leave-types';
import { t, textOf } from '@contract/message-text';
import { isAdmin } from '@contract/people';
import { TERM_LABELS, type TermName, type Terms } from '@contract/terms';
import type { Control, Form } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import { CheckField } from '@/ui/fields/CheckField';
import { FieldGrid, type FieldProps } from '@/ui/fields/Field';
import { MoneyField } from '@/ui/fields/MoneyField';
import { SelectField } from '@/ui/fields/SelectField';
import { NumberField } from '@/ui/fields/TextField';
import { LeaveRuleField, LeaveRulesHeading } from './LeaveRuleField';
import { formatDayOfYear } from './term-words';
import { WorkDaysField } from './WorkDaysField';

/** A number box may be empty while it is edited. */
export type PolicyValues = {
  [Name in TermName]: Terms[Name] extends number ? number | null : Terms[Name];
};

const RATES = ['2', '3'].map((value) => ({ value, label: `x${value}` }));
const DAYS_OF_YEAR = daysBetween('2001-01-01', '2001-12-31').map((day) => ({
  value: day.slice(5),
  label: formatDayOfYear(day.slice(5)),
}));

interface PolicyFieldsProps {
  form: Form<PolicyValues>;
  /** The year of the date that the form is at. */
  year: number;
  laterChangeOf: (name: TermName) => string | undefined;
}

export function PolicyFields({ form, year, laterChangeOf }: PolicyFieldsProps): ReactNode {
  const { me } = useStudio();
  const field = <Name extends TermName>(
    name: Name,
    hint?: string,
  ): Control<PolicyValues[Name]> & FieldProps => ({
    label: textOf(TERM_LABELS[name]),
    hint: laterChangeOf(name) ?? hint,
    ...form.field(name),
  });

  return (
    <>
      <FieldGrid title={t('Work week')}>
        <WorkDaysField {...field('work_days')} />
        <NumberField {...field('work_hours')} />
        {isAdmin(me) && <NumberField {...field('credit_hours', t("For projects' credits"))} />}
      </FieldGrid>
      <FieldGrid title={t('Annual leave, for the whole of {year} and after', { year })}>
        <NumberField {...field('day_off_per_year')} />
        <NumberField {...field('seniority_days')} />
        <NumberField {...field('seniority_years')} />
        <NumberField {...field('carry_over_days', t('At most, from the year before'))} />
        <SelectField options={DAYS_OF_YEAR} {...field('carry_over_until')} />
        <CheckField words={t('For joiners and leavers')} {...field('prorates_leave')} />
      </FieldGrid>
      <fieldset className="leave-rules">
        <legend>{t('Types of leave')}</legend>
        <LeaveRulesHeading />
        {LEAVE_TYPES.map((type) => (
          <LeaveRuleField
            key={type}
            type={type}
            hint={laterChangeOf(ruleNameOf(type))}
            {...form.field(ruleNameOf(type))}
          />
        ))}
        <p className="muted small">
          {t(
            'Leave that the company pays is billable. Days beyond what a type draws on are unpaid.',
          )}
        </p>
      </fieldset>
      <FieldGrid title={t('Limits on requests')}>
        <NumberField {...field('day_off_per_month', t('Of annual leave; more is unpaid'))} />
        <NumberField {...field('wfh_per_week', t('More is refused'))} />
        <NumberField {...field('time_off_per_week', t('More is refused'))} />
        <NumberField {...field('backdate_days', t('For sick leave and overtime'))} />
      </FieldGrid>
      <FieldGrid title={t('Overtime')}>
        <NumberField {...field('ot_limit_per_day', t('Hours; more gets a warning'))} />
        <NumberField {...field('ot_limit_per_month', t('Hours; more gets a warning'))} />
        <NumberField
          {...field('ot_limit_per_year', t('Hours, for the whole of {year}', { year }))}
        />
        <SelectField
          {...field('holiday_ot_rate', t('Work days are x1.5, and others x2'))}
          options={RATES}
          value={String(form.values.holiday_ot_rate)}
          onChange={(rate) => form.set({ holiday_ot_rate: Number(rate) })}
        />
      </FieldGrid>
      <FieldGrid title={t('Parking')}>
        <MoneyField {...field('parking_fee', t('For each day in the office'))} />
      </FieldGrid>
    </>
  );
}
