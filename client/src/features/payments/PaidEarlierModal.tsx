import type { ReactNode } from 'react';
import { formatMonth, monthOf, shiftDay } from '@contract/dates';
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
      title="When did the money move?"
      confirmLabel="Mark as paid"
      form={form}
      onClose={onClose}
    >
      <DateField
        label="Paid on"
        hint={`It joins the totals and the export of ${formatMonth(monthOf(form.values.paid_at))}`}
        isDayDisabled={(day) => day > today}
        {...form.field('paid_at')}
      />
    </FormModal>
  );
}
