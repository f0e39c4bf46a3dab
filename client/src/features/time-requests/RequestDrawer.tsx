import { type ReactNode, useState } from 'react';
import { isParentalLeave } from '@contract/leave-types';
import { formatDay, formatMonth, formatShortDay, monthOf } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import {
  actsAsHrFor,
  needsApproval,
  problemsOfShape,
  TIME_RANGE_LABELS,
} from '@contract/time-requests';
import { DecidedDrawer } from '@/features/decisions/DecidedDrawer';
import { useNoteOwnEdit, useReviews } from '@/features/decisions/use-reviews';
import type { Schemas, TimeRequest } from '@/lib/api/types';
import { type Control, type Form, useForm } from '@/lib/forms/use-form';
import { useLiveList } from '@/lib/live/hooks';
import { useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { Chip } from '@/ui/Chip';
import type { FieldViews } from '@/ui/ConflictDialog';
import { Fact, FieldGrid, Properties } from '@/ui/fields/Field';
import { LiveRecordDrawer } from '@/ui/LoadingDrawer';
import { Notice } from '@/ui/States';
import { DecisionButtons } from '../decisions/DecisionButtons';
import type { RecordDrawerProps } from '../records/with-record';
import { SavedCertificate } from './Certificate';
import { Cautions } from './Cautions';
import { timeRequestQuery, timeRequestsQuery } from './queries';
import { Consequences, RangePanel } from './RangePanel';
import { lineOf } from './ranges';
import { UPDATED, useRequestActions } from './request-actions';
import { type RequestValues, shapeOf } from './request-values';
import {
  billingOf,
  formatTotal,
  formatWithWeekday,
  rejectTitleOf,
  LEAVE_TYPE_NAMES,
  timeOf,
} from './request-words';
import { RequestButtons } from './RequestButtons';
import { ApproveTooField, LeaveTypeField, NoteField, OneDateFields } from './RequestFields';
import { useBooked } from './use-booked';
import { OutlookNotes, useOutlook } from './use-outlook';
import { useTimeRules } from './use-time-rules';
import './Requests.css';
import { withDecimalMark } from '@contract/numbers';

const VIEWS: FieldViews<RequestValues> = {
  date: [t('Date'), (day) => day && formatDay(day)],
  time_range: [t('Time'), (range) => range && textOf(TIME_RANGE_LABELS[range])],
  time_off: [t('Time'), (span) => span && `${span.from} - ${span.to}`],
  ot_hours: [t('Hours'), (hours) => hours && withDecimalMark(hours)],
  leave_type: [t('Leave type'), (type) => type && LEAVE_TYPE_NAMES[type]],
  note: [t('Note')],
};

function RequestFacts({ request }: { request: TimeRequest }): ReactNode {
  return (
    <Properties>
      <Fact label={t('Date')}>{formatWithWeekday(request.date)}</Fact>
      {timeOf(request) && <Fact label={t('Time')}>{timeOf(request)}</Fact>}
      {request.leave_type && (
        <Fact label={t('Leave type')}>{LEAVE_TYPE_NAMES[request.leave_type]}</Fact>
      )}
      {request.note && (
        <Fact label={t('Note')}>
          <span className="plain-text">{request.note}</span>
        </Fact>
      )}
    </Properties>
  );
}

interface RequestEditorProps {
  request: TimeRequest;
  form: Form<RequestValues>;
  /** Absent if the user cannot approve it. */
  approval?: Control<boolean>;
}

function RequestEditor({ request, form, approval }: RequestEditorProps): ReactNode {
  const edited = form.isDirty ? [shapeOf(form.values)] : [];
  const outlook = useOutlook(edited, request.id);
  const booked = useBooked(request.member_id, request.id);
  const losesApproval =
    form.isDirty &&
    request.status === 'APPROVED' &&
    needsApproval(request.type) &&
    !approval?.value;

  return (
    <>
      <FieldGrid>
        <OneDateFields form={form} booked={booked} refusal={outlook?.refusal} />
        {request.type === 'DAY_OFF' && <LeaveTypeField form={form} />}
      </FieldGrid>
      <NoteField form={form} />
      <OutlookNotes of={outlook} />
      <Cautions about={edited} booked={booked} />
      {losesApproval && (
        <Notice tone="info">{t('Once saved, it needs to be approved again.')}</Notice>
      )}
      {form.isDirty && approval && <ApproveTooField {...approval} />}
    </>
  );
}

function OpenRequest({
  record: request,
  isGone,
  onClose,
}: RecordDrawerProps<TimeRequest>): ReactNode {
  const { me } = useStudio();
  const rules = useTimeRules();
  const actions = useRequestActions();
  const { update } = useWrites('time-request', '/v1/time-requests');
  const { id, batch_id, member_id, type } = request;

  const range = useLiveList(timeRequestsQuery({ batch_id, member_id, type })).data?.data;
  const review = useReviews(range ? { [id]: range.map(lineOf) } : {})(id);
  const noteOwnEdit = useNoteOwnEdit();
  const pending = range?.filter(rules.canDecide) ?? [];
  const [isOneDay, setIsOneDay] = useState(false);
  const canSplit =
    pending.length > 1 && rules.canDecide(request) && !isParentalLeave(request.leave_type);
  const decided = canSplit && isOneDay ? pending.filter((day) => day.id === id) : pending;

  const [approves, setApproves] = useState(false);
  const canApprove = actsAsHrFor(me, member_id) && needsApproval(type) && !review.isChanged;

  const canEdit = !isGone && rules.canEdit(request);
  const form = useForm<RequestValues>({
    record: request,
    draftKey: `time-request:${id}`,
    isLocked: !canEdit,
    validate: (values) => problemsOfShape(shapeOf(values)),
    submit: async ({ changes, expected }) => {
      const approve = canApprove && approves;
      // An approval sends every field as `expected`, not only the edited ones.
      const seen = approve ? { ...shapeOf(request), ...expected } : expected;
      const body = { ...changes, expected: seen, approve } as Schemas['UpdateTimeRequest'];
      const saved = await update(request, body);
      if (!review.isChanged) noteOwnEdit(lineOf(saved));
      toast(UPDATED);
      return saved;
    },
  });

  const billing = billingOf([request]);
  const [firstPending] = pending;

  return (
    <DecidedDrawer
      label={t(
        '{type, select, DAY_OFF {Day-off} WFH {WFH} TIME_OFF {Time-off} other {Over-time}} request',
        { type },
      )}
      request={request}
      isGone={isGone}
      onClose={onClose}
      form={form}
      views={VIEWS}
      canEdit={canEdit}
      actions={(leave) => <RequestButtons request={request} onRemove={leave} />}
      details={billing && <Chip>{billing}</Chip>}
      footer={
        firstPending && (
          <DecisionButtons
            rejectTitle={rejectTitleOf(request)}
            amount={range && range.length > 1 ? formatTotal(decided) : undefined}
            review={review}
            decide={(verdict) => actions.decide(decided, verdict)}
          />
        )
      }
    >
      {!isGone && range && range.length > 1 && (
        <RangePanel range={range} open={request} isEditing={form.isDirty} onWithdrawn={onClose}>
          {canSplit && (
            <label className="row muted">
              <input type="checkbox" checked={isOneDay} onChange={() => setIsOneDay(!isOneDay)} />
              {t('Decide only {day}', { day: formatShortDay(request.date) })}
            </label>
          )}
        </RangePanel>
      )}
      {firstPending && !isOneDay && <Consequences of={firstPending} />}
      {canEdit ? (
        <RequestEditor
          request={request}
          form={form}
          approval={canApprove ? { value: approves, onChange: setApproves } : undefined}
        />
      ) : (
        <RequestFacts request={request} />
      )}
      {!isGone && <SavedCertificate request={request} range={range ?? [request]} />}
      {!isGone && !rules.canDelete(request) && rules.canOpen(request) && (
        <p className="muted small">
          {rules.isLocked(request.date)
            ? t('{month} is locked for payroll.', { month: formatMonth(monthOf(request.date)) })
            : t('Its time has started, so only HR can change it now.')}
        </p>
      )}
    </DecidedDrawer>
  );
}

export function RequestDrawer({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  return (
    <LiveRecordDrawer label={t('Time request')} query={timeRequestQuery(id)} onClose={onClose}>
      {(record, isGone) => <OpenRequest record={record} isGone={isGone} onClose={onClose} />}
    </LiveRecordDrawer>
  );
}
