import type { ReactNode } from 'react';
import { momentOf } from '@contract/dates';
import { LEAVE_TYPES } from '@contract/leave-types';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import {
  actsAsHrFor,
  isByHalfDays,
  TIME_CHOICES,
  TIME_RANGE_LABELS,
  TIME_RANGES,
  REQUEST_TYPE_LABELS,
  REQUEST_TYPES,
} from '@contract/time-requests';
import type { Control, Form } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import { useNow } from '@/lib/use-clock';
import { DateField } from '@/ui/fields/DateField';
import { SelectField } from '@/ui/fields/SelectField';
import { NumberField, TextAreaField } from '@/ui/fields/TextField';
import { labelled } from '@/ui/Picker';
import type { RequestValues } from './request-values';
import type { Booked } from './use-booked';
import { useWorkCalendar } from './use-calendars';
import { useTimeRules } from './use-time-rules';
import { LEAVE_TYPE_NAMES } from './request-words';

const LEAVE_OPTIONS = labelled(LEAVE_TYPES, LEAVE_TYPE_NAMES);
export const TYPE_OPTIONS = labelled(REQUEST_TYPES, REQUEST_TYPE_LABELS);
export const RANGE_OPTIONS = labelled(TIME_RANGES, TIME_RANGE_LABELS);

/** Any form that holds at least a request's fields. */
export interface RequestForm {
  values: RequestValues;
  field: Form<RequestValues>['field'];
}

export function LeaveTypeField({ form }: { form: RequestForm }): ReactNode {
  const { leave_type } = form.values;
  const { backdate_days } = useStudio().settings;
  const hint =
    leave_type === 'Sick'
      ? t('Sick leave may be dated up to {days, plural, one {# day} other {# days}} back', {
          days: backdate_days,
        })
      : undefined;
  return (
    <SelectField
      label={t('Leave type')}
      hint={hint}
      options={LEAVE_OPTIONS}
      {...form.field('leave_type')}
    />
  );
}

export function NoteField({ form }: { form: RequestForm }): ReactNode {
  return (
    <TextAreaField
      label={t('Note')}
      hint={t('Colleagues do not see it. HR and the executives do.')}
      maxLength={LIMITS.name}
      {...form.field('note')}
    />
  );
}

function TimeOffFields({ form, refusal }: { form: RequestForm; refusal?: string }): ReactNode {
  const { me } = useStudio();
  const now = useNow();
  const { date, member_id } = form.values;
  const { value, onChange, error = refusal } = form.field('time_off');
  const span = value ?? { from: '', to: '' };
  const options = TIME_CHOICES.map((time) => ({
    value: time,
    label: time,
    isDisabled: !!date && !actsAsHrFor(me, member_id) && momentOf(date, time) <= now,
  }));

  return (
    <div className="field-pair">
      <SelectField
        label={t('From')}
        placeholder={t('Choose')}
        options={options}
        value={span.from}
        error={span.from ? undefined : error}
        onChange={(from) => onChange({ ...span, from })}
      />
      <SelectField
        label={t('To')}
        placeholder={t('Choose')}
        options={options}
        value={span.to}
        error={span.from || !span.to ? error : undefined}
        onChange={(to) => onChange({ ...span, to })}
      />
    </div>
  );
}

/** The date, and the time on it that the request's type asks for. */
export function OneDateFields({
  form,
  booked,
  refusal,
}: {
  form: RequestForm;
  booked: Booked;
  refusal?: string;
}): ReactNode {
  const rules = useTimeRules();
  const { type, member_id } = form.values;
  const calendar = useWorkCalendar(member_id);
  const date = form.field('date');

  return (
    <>
      <DateField
        label={t('Date')}
        isDayDisabled={(day) => !rules.isOpenTo(form.values, calendar, day)}
        noteOn={booked.noteOn}
        {...date}
        error={date.error ?? (type === 'WFH' ? refusal : undefined)}
      />
      {isByHalfDays(type) && (
        <SelectField label={t('Time')} options={RANGE_OPTIONS} {...form.field('time_range')} />
      )}
      {type === 'TIME_OFF' && <TimeOffFields form={form} refusal={refusal} />}
      {type === 'OT' && <NumberField label={t('Hours')} {...form.field('ot_hours')} />}
    </>
  );
}

/** For what HR enters or corrects, which would otherwise wait in HR's own queue. */
export function ApproveTooField({ value, onChange }: Control<boolean>): ReactNode {
  return (
    <label className="row">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {t('Approve it too')}
    </label>
  );
}
