import { formatDay, formatMonth, monthOf } from '@contract/dates';
import {
  needsApproval,
  problemsOfShape,
  REQUEST_TYPE_LABELS,
  TIME_RANGE_LABELS,
} from '@contract/time-requests';
import type { ReactNode } from 'react';
import { byId } from '@/lib/api/client';
import type { Schemas, TimeRequest } from '@/lib/api/types';
import { type Form, useForm } from '@/lib/forms/use-form';
import { useLiveRecord } from '@/lib/live/hooks';
import { useWrites } from '@/lib/live/writes';
import { toast } from '@/lib/toasts';
import { PersonName } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { Fact, FieldGrid, Properties } from '@/ui/fields/Field';
import { Notice } from '@/ui/States';
import { DecisionButtons } from '../decisions/DecisionButtons';
import { LoadingDrawer } from '@/ui/LoadingDrawer';
import { OutcomeChip, OutcomeNotice } from '../decisions/Outcome';
import { DeletedNotice, type RecordDrawerProps } from '../records/RecordParts';
import { timeRequestQuery } from './queries';
import { UPDATED, useRequestActions } from './request-actions';
import { type RequestValues, shapeOf } from './request-values';
import { billingOf, formatWeekday, subjectOf, timeOf } from './request-words';
import { RequestButtons } from './RequestButtons';
import { LeaveTypeField, NoteField, OneDateFields } from './RequestFields';
import { OutlookNotes, useOutlook } from './use-outlook';
import { useTimeRules } from './use-time-rules';
import './Requests.css';

const VIEWS: FieldViews<RequestValues> = {
  date: ['Date', ({ date }) => date && formatDay(date)],
  time_range: ['Time', ({ time_range }) => time_range && TIME_RANGE_LABELS[time_range]],
  time_off: ['Time', ({ time_off }) => time_off && `${time_off.from} - ${time_off.to}`],
  ot_hours: ['Hours', ({ ot_hours }) => ot_hours],
  leave_type: ['Leave type', ({ leave_type }) => leave_type],
  note: ['Note', ({ note }) => note],
};

function RequestFacts({ request }: { request: TimeRequest }): ReactNode {
  return (
    <Properties>
      <Fact label="Date">{formatWeekday(request.date)}</Fact>
      {timeOf(request) && <Fact label="Time">{timeOf(request)}</Fact>}
      {request.leave_type && <Fact label="Leave type">{request.leave_type}</Fact>}
      {request.note && (
        <Fact label="Note">
          <span className="plain-text">{request.note}</span>
        </Fact>
      )}
    </Properties>
  );
}

function RequestEditor({
  request,
  form,
}: {
  request: TimeRequest;
  form: Form<RequestValues>;
}): ReactNode {
  const outlook = useOutlook(form.isDirty ? [shapeOf(form.values)] : [], request.id);
  const losesApproval =
    form.isDirty && request.status === 'APPROVED' && needsApproval(request.type);

  return (
    <>
      <FieldGrid>
        <OneDateFields form={form} refusal={outlook?.refusal} />
        {request.type === 'DAY_OFF' && <LeaveTypeField form={form} />}
      </FieldGrid>
      <NoteField form={form} />
      <OutlookNotes of={outlook} />
      {losesApproval && <Notice tone="info">Once saved, it needs to be approved again.</Notice>}
    </>
  );
}

function OpenRequest({
  record: request,
  isGone,
  onClose,
}: RecordDrawerProps<TimeRequest>): ReactNode {
  const rules = useTimeRules();
  const actions = useRequestActions();
  const { api, update } = useWrites<TimeRequest>('time-request');
  const form = useForm<RequestValues>({
    record: request,
    draftKey: `time-request:${request.id}`,
    validate: (values) => problemsOfShape(shapeOf(values)),
    submit: async ({ changes, expected }) => {
      const body = { ...changes, expected } as Schemas['UpdateTimeRequest'];
      const saved = await update(request, {}, () =>
        api.PUT('/v1/time-requests/{id}', { ...byId(request.id), body }),
      );
      toast(UPDATED);
      return saved;
    },
  });
  const canEdit = !isGone && rules.canEdit(request);
  const billing = billingOf([request]);
  const leave = (): void => {
    form.discard();
    onClose();
  };

  return (
    <Drawer
      label={`${REQUEST_TYPE_LABELS[request.type]} request`}
      isNarrow
      form={form}
      isReadOnly={!canEdit}
      onClose={onClose}
      actions={!isGone && <RequestButtons request={request} onRemove={leave} />}
    >
      {isGone && <DeletedNotice kind="request" />}
      <div className="row">
        <PersonName person={request.member} />
        <span className="row push-right time">
          {billing && <Chip>{billing}</Chip>}
          <OutcomeChip of={request} />
        </span>
      </div>
      <OutcomeNotice of={request} />
      {canEdit ? (
        <RequestEditor request={request} form={form} />
      ) : (
        <RequestFacts request={request} />
      )}
      {!isGone && !rules.canDelete(request) && rules.canOpen(request) && (
        <p className="muted small">
          {rules.isLocked(request.date)
            ? `${formatMonth(monthOf(request.date))} is locked for payroll.`
            : 'Its time has started, so only HR can change it now.'}
        </p>
      )}
      {!isGone && !form.isDirty && rules.canDecide(request) && (
        <DecisionButtons
          subject={subjectOf(request)}
          decide={(verdict) => actions.decide([request], verdict)}
        />
      )}
      <ConflictDialog form={form} views={VIEWS} />
    </Drawer>
  );
}

export function RequestDrawer({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const loaded = useLiveRecord(timeRequestQuery(id));
  return (
    <LoadingDrawer label="Time request" from={loaded} onClose={onClose}>
      {(record) => <OpenRequest record={record} isGone={loaded.isGone} onClose={onClose} />}
    </LoadingDrawer>
  );
}
