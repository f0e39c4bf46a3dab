import type { ReactNode } from 'react';
import { formatMonth, monthOf, shiftDay } from '@contract/dates';
import { t } from '@contract/message-text';
import type { PaymentRequest } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import { DateField } from '@/ui/fields/DateField';
import { FormModal } from '@/ui/Modal';
import { usePaymentActions } from './payment-actions';

export function PaidEarlierModal({
  payment,
  onClose,
}: {
  payment: PaymentRequest;
  onClose: () => void;
}): ReactNode {
  const { today } = useStudio();
  const { markPaid } = usePaymentActions();
  const form = useForm({
    record: { paid_at: shiftDay(today, -1) },
    submit: ({ values }) => markPaid(payment, values.paid_at).then(onClose),
  });

  return (
    <FormModal
      title={t('When did the money move?')}
      confirmLabel={t('Mark as paid')}
      form={form}
      onClose={onClose}
    >
      <DateField
        label={t('Paid on')}
        hint={t('It joins the totals and the export of {month}', {
          month: formatMonth(monthOf(form.values.paid_at)),
        })}
        isDayDisabled={(day) => day > today}
        {...form.field('paid_at')}
      />
    </FormModal>
  );
}
