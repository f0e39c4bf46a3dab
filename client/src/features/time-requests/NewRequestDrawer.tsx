import { type ReactNode, useState } from 'react';
import { type Day, daysBetween, isDay } from '@contract/dates';
import { isParentalLeave } from '@contract/leave-types';
import { t } from '@contract/message-text';
import { decidesTime } from '@contract/people';
import {
  actsAsHrFor,
  isByHalfDays,
  needsApproval,
  problemsOfShape,
  REQUEST_TYPES,
  TIME_MESSAGES,
  type TimeRange,
} from '@contract/time-requests';
import type { Attachment, Schemas } from '@/lib/api/types';
import { type Control, type Form, useForm } from '@/lib/forms/use-form';
import { useLiveCache } from '@/lib/live/hooks';
import { createRecords } from '@/lib/live/optimistic';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { useUrlState } from '@/lib/url-state';
import { Drawer } from '@/ui/Drawer';
import { FieldGrid } from '@/ui/fields/Field';
import { SelectField } from '@/ui/fields/SelectField';
import { Tabs } from '@/ui/Tabs';
import { Cautions } from './Cautions';
import { CertificateField } from './Certificate';
import { DayRangeFields } from './DayRangeFields';
import { DaysField } from './DaysField';
import { type ChosenDay, type RequestValues, shapeOf } from './request-values';
import {
  ApproveTooField,
  LeaveTypeField,
  NoteField,
  OneDateFields,
  TYPE_OPTIONS,
} from './RequestFields';
import { useAskerOptions } from './use-asker-options';
import { freeRangeOn, useBooked } from './use-booked';
import { useWorkCalendar } from './use-calendars';
import { OutlookNotes, useOutlook } from './use-outlook';
import { useTimeRules } from './use-time-rules';
import './Requests.css';

type Values = RequestValues & { days: ChosenDay[]; certificate: Attachment | null };

function AskerField(control: Control<string>): ReactNode {
  return (
    <SelectField
      label={t({ context: 'whose request', template: 'For' })}
      options={useAskerOptions()}
      {...control}
    />
  );
}

export default function NewRequestDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const day = useUrlState().valid('date', isDay);
  const { me, today } = useStudio();
  const cache = useLiveCache();
  const rules = useTimeRules();
  const isDayOff = !!day && !rules.isWorkDay(day);
  // These two are in the URL, not in the draft: they are not edits, and must not outlive this form.
  const url = useUrlState();
  const type = url.choice('ask', REQUEST_TYPES) ?? (isDayOff ? 'OT' : 'DAY_OFF');
  const memberId = (decidesTime(me) && url.ids('for')?.[0]) || me.id;
  const close = (): void => {
    url.set({ ask: null, for: null }, { replace: true });
    onClose();
  };

  const booked = useBooked(memberId);
  const [approves, setApproves] = useState(false);
  const canApprove = actsAsHrFor(me, memberId) && needsApproval(type);

  const calendar = useWorkCalendar(memberId);
  const rangeOn = (values: Values, each: Day): TimeRange | undefined =>
    rules.isOpenTo(values, calendar, each) ? freeRangeOn(each, type, booked) : undefined;

  /** Maternity and paternity leave take every free work day from the first chosen to the last. */
  const daysIn = (values: Values): ChosenDay[] => {
    const [first, last] = [values.days[0], values.days.at(-1)];
    if (!first || !last || !isParentalLeave(shapeOf(values).leave_type)) return values.days;
    return daysBetween(first.date, last.date).flatMap((date) => {
      const time_range = rangeOn(values, date);
      return time_range ? { date, time_range } : [];
    });
  };
  const requestsIn = (values: Values): RequestValues[] =>
    isByHalfDays(values.type)
      ? daysIn(values).map((each) => shapeOf({ ...values, ...each }))
      : [shapeOf(values)];

  const form: Form<Values> = useForm<Values>({
    draftKey: `new-time-request:${day ?? ''}`,
    record: {
      member_id: memberId,
      type,
      days:
        day && !isDayOff
          ? [{ date: day, time_range: freeRangeOn(day, type, booked) ?? 'FULL_DAY' }]
          : [],
      date: day ?? null,
      time_range: null,
      time_off: null,
      ot_hours: 1,
      // No other leave type can be requested for past days.
      leave_type: day && day < today ? 'Sick' : 'Personal',
      note: '',
      certificate: null,
    },
    validate: (values) => {
      const [first] = requestsIn(values);
      if (!first) return { date: TIME_MESSAGES.selectDate };
      return {
        [values.type === 'WFH' ? 'date' : 'time_off']: outlook?.refusal,
        ...problemsOfShape(first),
      };
    },
    submit: async ({ values, idempotencyKey }) => {
      const items = requestsIn(values).map((request) => ({
        ...request,
        certificate_url: request.leave_type === 'Sick' ? values.certificate?.url : undefined,
      })) as Schemas['CreateTimeRequest'][];
      const body = { items, approve: canApprove && approves };
      await createRecords(cache, { kind: 'time-request', idempotencyKey }, () =>
        cache.api.post('/v1/time-requests/bulk-create', { body, key: idempotencyKey }),
      );
      toast(t('Send time request successfully!'));
      close();
    },
  });
  const { date, days } = form.values;
  const reframe = (values: Record<string, string>): void => {
    url.set(values, { replace: true });
    // Clears the errors that were found before.
    form.set({ date });
  };
  const choose = (chosen: ChosenDay[]): void =>
    form.set({ days: chosen, date: chosen[0]?.date ?? null });
  const requests = requestsIn(form.values);
  const outlook = useOutlook(requests);
  const leaveType = shapeOf(form.values).leave_type;

  return (
    <Drawer label={t('Time request')} createLabel={t('Send')} isNarrow form={form} onClose={close}>
      <Tabs
        label={t('Type')}
        tabs={TYPE_OPTIONS}
        value={type}
        onChange={(ask) => reframe({ ask })}
      />
      {(decidesTime(me) || type === 'DAY_OFF') && (
        <FieldGrid>
          {decidesTime(me) && (
            <AskerField value={memberId} onChange={(id) => reframe({ for: id })} />
          )}
          {type === 'DAY_OFF' && <LeaveTypeField form={form} />}
        </FieldGrid>
      )}
      {isParentalLeave(leaveType) ? (
        <DayRangeFields
          first={days[0]?.date}
          last={days.at(-1)?.date}
          error={form.field('date').error}
          isOpen={(each) => !!rangeOn(form.values, each)}
          onChange={(ends) => choose(ends.map((end) => ({ date: end, time_range: 'FULL_DAY' })))}
        />
      ) : isByHalfDays(type) ? (
        <DaysField
          value={days}
          error={form.field('date').error ?? outlook?.refusal}
          rangeOn={(each) => rangeOn(form.values, each)}
          noteOn={booked.noteOn}
          onChange={choose}
        />
      ) : (
        <FieldGrid>
          <OneDateFields form={form} booked={booked} refusal={outlook?.refusal} />
        </FieldGrid>
      )}
      <OutlookNotes of={outlook} />
      {!form.isSaving && <Cautions about={requests} booked={booked} />}
      <NoteField form={form} />
      {leaveType === 'Sick' && <CertificateField {...form.field('certificate')} />}
      {canApprove && <ApproveTooField value={approves} onChange={setApproves} />}
    </Drawer>
  );
}
