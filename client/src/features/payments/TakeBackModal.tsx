import type { ReactNode } from 'react';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { DECISION_MESSAGES } from '@contract/payments';
import type { PaymentRequest } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { TextAreaField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { usePaymentActions } from './payment-actions';

export function TakeBackModal({
  payment,
  onClose,
}: {
  payment: PaymentRequest;
  onClose: () => void;
}): ReactNode {
  const { takeBack } = usePaymentActions();
  const isApproved = payment.status === 'APPROVED';
  const form = useForm({
    record: { reason: '' },
    validate: ({ reason }) => ({ reason: !reason.trim() && DECISION_MESSAGES.reasonRequired }),
    submit: ({ values }) => takeBack(payment, values.reason).then(onClose),
  });

  return (
    <FormModal
      title={isApproved ? t('Take back the approval') : t('Take back the rejection')}
      confirmLabel={t('Take back')}
      form={form}
      onClose={onClose}
    >
      <p>
        {t('{name} is told, and can change or delete the request until it is decided again.', {
          name: payment.member.name,
        })}
        {isApproved && ` ${t('If the money has already moved, mark it as paid instead.')}`}
      </p>
      <TextAreaField
        label={t('Reason')}
        hasFocus
        maxLength={LIMITS.reason}
        {...form.field('reason')}
      />
    </FormModal>
  );
}
