import { LIMITS } from '@contract/limits';
import { t, textOf } from '@contract/message-text';
import { PAYMENT_MESSAGES, PAYMENT_STATUS_LABELS, PAYMENT_STATUSES } from '@contract/payments';
import type { ReactNode } from 'react';
import type { Form } from '@/lib/forms/use-form';
import { MoneyField } from '@/ui/fields/MoneyField';
import { SelectField } from '@/ui/fields/SelectField';
import { TextAreaField } from '@/ui/fields/TextField';
import { AttachmentsField } from '@/ui/files/AttachmentsField';
import { labelled } from '@/ui/Picker';
import { BankFields } from '../members/BankFields';
import { Bill } from './Bill';
import { ExpensesField } from './ExpensesField';
import type { PaymentValues } from './payment-values';
import './Payments.css';

/** `children` are shown under the bank details. */
export function PaymentFields({
  form,
  children,
}: {
  form: Form<PaymentValues>;
  children?: ReactNode;
}): ReactNode {
  return (
    <>
      <ExpensesField {...form.field('expenses')} />
      <div className="field-pair">
        <MoneyField
          label={t('Advance')}
          hint={t('Already given to you')}
          {...form.field('advance')}
        />
        <SelectField
          label={t('Status')}
          disabled
          options={STATUS_OPTIONS}
          value="IN_PROGRESS"
          onChange={() => undefined}
        />
      </div>
      <Bill expenses={form.values.expenses} advance={form.values.advance} />
      <AttachmentsField
        label={t('Receipts')}
        tooManyMessage={textOf(PAYMENT_MESSAGES.tooManyAttachments)}
        {...form.field('attachments')}
      />
      <BankFields
        title={t('Payment information')}
        warningOf={(part) => form.warningOf('payment_information', part)}
        {...form.field('payment_information')}
      />
      {children}
      <TextAreaField label={t('Note')} maxLength={LIMITS.name} {...form.field('note')} />
    </>
  );
}

export const STATUS_OPTIONS = labelled(PAYMENT_STATUSES, PAYMENT_STATUS_LABELS);
