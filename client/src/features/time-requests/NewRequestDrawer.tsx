import type { Day } from '@contract/dates';
import { decidesTime } from '@contract/people';
import { isByHalfDays, problemsOfShape, TIME_MESSAGES } from '@contract/time-requests';
import type { ReactNode } from 'react';
import { dataOf, idempotent } from '@/lib/api/client';
import type { Schemas } from '@/lib/api/types';
import { type Control, type Form, useForm } from '@/lib/forms/use-form';
import { useLiveCache } from '@/lib/live/hooks';
import { createRecords } from '@/lib/live/optimistic';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { Drawer } from '@/ui/Drawer';
import { FieldGrid } from '@/ui/fields/Field';
import { SelectField } from '@/ui/fields/SelectField';
import { Tabs } from '@/ui/Tabs';
import { useWorkerOptions } from '../members/person-options';
import { DaysField } from './DaysField';
import { type ChosenDay, type RequestValues, shapeOf } from './request-values';
import { TYPE_OPTIONS } from './request-words';
import { LeaveTypeField, NoteField, OneDateFields } from './RequestFields';
import { OutlookNotes, useOutlook } from './use-outlook';
import { useTimeRules } from './use-time-rules';
import './Requests.css';

type Values = RequestValues & { days: ChosenDay[] };

const requestsIn = ({ days, ...values }: Values): RequestValues[] =>
  isByHalfDays(values.type) ? days.map((day) => shapeOf({ ...values, ...day })) : [shapeOf(values)];

function AskerField(control: Control<string>): ReactNode {
  return <SelectField label="For" options={useWorkerOptions()} {...control} />;
}

export default function NewRequestDrawer({
  day,
  onClose,
}: {
  day?: Day;
  onClose: () => void;
}): ReactNode {
  const { me } = useStudio();
  const cache = useLiveCache();
  const rules = useTimeRules();
  const isDayOff = !!day && !rules.isWorkDay(day);

  const form: Form<Values> = useForm<Values>({
    draftKey: 'new-time-request',
    record: {
      member_id: me.id,
      type: isDayOff ? 'OT' : 'DAY_OFF',
      days: day && !isDayOff ? [{ date: day, time_range: 'FULL_DAY' }] : [],
      date: day ?? null,
      time_range: null,
      time_off: null,
      ot_hours: 1,
      leave_type: 'Personal',
      note: '',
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
      const body = { items: requestsIn(values) as Schemas['CreateTimeRequest'][] };
      await createRecords(cache, { kind: 'time-request', idempotencyKey }, () =>
        dataOf(
          cache.api.POST('/v1/time-requests/bulk-create', { body, ...idempotent(idempotencyKey) }),
        ),
      );
      toast('Send time request successfully!');
      onClose();
    },
  });
  const { type, date, days } = form.values;
  const outlook = useOutlook(requestsIn(form.values));

  return (
    <Drawer label="Time request" createLabel="Send" isNarrow form={form} onClose={onClose}>
      <Tabs
        label="Type"
        tabs={TYPE_OPTIONS}
        value={type}
        onChange={(next) => form.set({ type: next, date })}
      />
      {(decidesTime(me) || type === 'DAY_OFF') && (
        <FieldGrid>
          {decidesTime(me) && <AskerField {...form.field('member_id')} />}
          {type === 'DAY_OFF' && <LeaveTypeField form={form} />}
        </FieldGrid>
      )}
      {isByHalfDays(type) ? (
        <DaysField
          value={days}
          error={form.field('date').error ?? outlook?.refusal}
          isOpen={(each) => rules.isOpenTo(form.values, each)}
          onChange={(chosen) => form.set({ days: chosen, date: chosen[0]?.date ?? null })}
        />
      ) : (
        <FieldGrid>
          <OneDateFields form={form} refusal={outlook?.refusal} />
        </FieldGrid>
      )}
      <OutlookNotes of={outlook} />
      <NoteField form={form} />
    </Drawer>
  );
}
