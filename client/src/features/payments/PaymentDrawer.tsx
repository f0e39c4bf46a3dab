import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { DecidedDrawer } from '@/features/decisions/DecidedDrawer';
import type { PaymentRequest, Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { tJsx } from '@/lib/t-jsx';
import { toast } from '@/lib/toasts';
import { IconButton } from '@/ui/Button';
import { Fact } from '@/ui/fields/Field';
import { TitleField } from '@/ui/fields/TextField';
import { AttachmentList } from '@/ui/files/Media';
import { LiveRecordDrawer } from '@/ui/LoadingDrawer';
import { Notice } from '@/ui/States';
import { Instant } from '@/ui/Time';
import type { RecordDrawerProps } from '../records/with-record';
import { Bill } from './Bill';
import { DeciderButtons } from './DeciderButtons';
import { isForDecider, isOpenToOwner, PAYMENT_UPDATED, usePaymentActions } from './payment-actions';
import { filledIn, PAYMENT_VIEWS, type PaymentValues, validatePayment } from './payment-values';
import { PaymentFields } from './PaymentFields';
import { paymentQuery } from './queries';
import './Payments.css';

const LABEL = t('Payment request');

type Props = RecordDrawerProps<PaymentRequest>;

function PaymentFacts({ of: payment }: { of: PaymentRequest }): ReactNode {
  const { name, bank, account_number } = payment.payment_information;
  return (
    <>
      <Bill expenses={payment.expenses} advance={payment.advance} isItemised />
      <Fact label={t('Receipts')}>
        {payment.attachments.length > 0 && <AttachmentList files={payment.attachments} />}
      </Fact>
      <Fact label={t('Account holder')}>{name}</Fact>
      <Fact label={t('Bank')}>{bank}</Fact>
      <Fact label={t('Account number')}>{account_number}</Fact>
      {payment.note && (
        <Fact label={t('Note')}>
          <span className="plain-text">{payment.note}</span>
        </Fact>
      )}
    </>
  );
}

function ReopenedNotice({ of: { reopener, reopened_reason } }: { of: PaymentRequest }): ReactNode {
  if (!reopener) return null;
  return (
    <Notice tone="warning">
      {tJsx('{name} took the decision back: {reason}', {
        name: reopener.name,
        reason: <span className="plain-text">{reopened_reason}</span>,
      })}
    </Notice>
  );
}

function OpenPayment({ record: payment, isGone, onClose }: Props): ReactNode {
  const { me } = useStudio();
  const actions = usePaymentActions();
  const { update } = useWrites('payment-request', '/v1/payment-requests');
  const canEdit = !isGone && isOpenToOwner(me, payment);
  const form = useForm<PaymentValues>({
    record: payment,
    draftKey: `payment:${payment.id}`,
    isLocked: !canEdit,
    validate: validatePayment,
    submit: async ({ changes, expected }) => {
      const expenses = changes.expenses && filledIn(changes.expenses);
      const body = { ...changes, expenses, expected } as Schemas['UpdatePaymentRequest'];
      const saved = await update(payment, body);
      toast(PAYMENT_UPDATED);
      return saved;
    },
  });
  return (
    <DecidedDrawer
      label={LABEL}
      request={payment}
      isGone={isGone}
      onClose={onClose}
      form={form}
      views={PAYMENT_VIEWS}
      canEdit={canEdit}
      actions={(leave) =>
        canEdit && (
          <IconButton
            icon={Trash2}
            label={t({ context: 'for payment', template: 'Delete request' })}
            onClick={() => actions.remove(payment, leave)}
          />
        )
      }
      details={
        <span className="time muted small">
          <Instant of={payment.created_at} />
        </span>
      }
      title={
        <TitleField
          label={t('Title')}
          isReadOnly={!canEdit}
          {...form.field('title')}
          {...(!canEdit && { value: payment.title })}
        />
      }
      footer={isForDecider(me, payment) && <DeciderButtons payment={payment} />}
    >
      <ReopenedNotice of={payment} />
      {canEdit ? <PaymentFields form={form} /> : <PaymentFacts of={payment} />}
    </DecidedDrawer>
  );
}

export function PaymentDrawer({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  return (
    <LiveRecordDrawer label={LABEL} query={paymentQuery(id)} onClose={onClose}>
      {(record, isGone) => <OpenPayment record={record} isGone={isGone} onClose={onClose} />}
    </LiveRecordDrawer>
  );
}
