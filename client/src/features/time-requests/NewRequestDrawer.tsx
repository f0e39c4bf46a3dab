import { type ReactNode, useState } from 'react';
import type { Day } from '@contract/dates';
import { decidesTime } from '@contract/people';
import {
  actsAsHrFor,
  isByHalfDays,
  needsApproval,
  problemsOfShape,
  REQUEST_TYPES,
  TIME_MESSAGES,
} from '@contract/time-requests';
import { dataOf, idempotent } from '@/lib/api/client';
import type { Schemas } from '@/lib/api/types';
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
import { useWorkerOptions } from '../members/person-options';
import { Cautions } from './Cautions';
import { DaysField } from './DaysField';
import { type ChosenDay, type RequestValues, shapeOf } from './request-values';
import { TYPE_OPTIONS } from './request-words';
import { ApproveTooField, LeaveTypeField, NoteField, OneDateFields } from './RequestFields';
import { freeRangeOn, useBooked } from './use-booked';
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
  const { me, today } = useStudio();
  const cache = useLiveCache();
  const rules = useTimeRules();
  const isDayOff = !!day && !rules.isWorkDay(day);
  // These two live in the address, not in the draft: they are no edit, and must not outlast this form.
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
      // No other leave can be asked for afterwards.
      leave_type: day && day < today ? 'Sick' : 'Personal',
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
      const items = requestsIn(values) as Schemas['CreateTimeRequest'][];
      const body = { items, approve: canApprove && approves };
      await createRecords(cache, { kind: 'time-request', idempotencyKey }, () =>
        dataOf(
          cache.api.POST('/v1/time-requests/bulk-create', { body, ...idempotent(idempotencyKey) }),
        ),
      );
      toast('Send time request successfully!');
      close();
    },
  });
  const { date, days } = form.values;
  const reframe = (values: Record<string, string>): void => {
    url.set(values, { replace: true });
    // Clears the errors that were found before.
    form.set({ date });
  };
  const outlook = useOutlook(requestsIn(form.values));

  return (
    <Drawer label="Time request" createLabel="Send" isNarrow form={form} onClose={close}>
      <Tabs label="Type" tabs={TYPE_OPTIONS} value={type} onChange={(ask) => reframe({ ask })} />
      {(decidesTime(me) || type === 'DAY_OFF') && (
        <FieldGrid>
          {decidesTime(me) && (
            <AskerField value={memberId} onChange={(id) => reframe({ for: id })} />
          )}
          {type === 'DAY_OFF' && <LeaveTypeField form={form} />}
        </FieldGrid>
      )}
      {isByHalfDays(type) ? (
        <DaysField
          value={days}
          error={form.field('date').error ?? outlook?.refusal}
          rangeOn={(each) =>
            rules.isOpenTo(form.values, each) ? freeRangeOn(each, type, booked) : undefined
          }
          noteOn={booked.noteOn}
          onChange={(chosen) => form.set({ days: chosen, date: chosen[0]?.date ?? null })}
        />
      ) : (
        <FieldGrid>
          <OneDateFields form={form} booked={booked} refusal={outlook?.refusal} />
        </FieldGrid>
      )}
      <OutlookNotes of={outlook} />
      {!form.isSaving && <Cautions about={requestsIn(form.values)} booked={booked} />}
      <NoteField form={form} />
      {canApprove && <ApproveTooField value={approves} onChange={setApproves} />}
    </Drawer>
  );
}
