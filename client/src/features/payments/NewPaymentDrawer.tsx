import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import type { BankDetails, Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useWrites } from '@/lib/live/writes';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { Drawer } from '@/ui/Drawer';
import { TitleField } from '@/ui/fields/TextField';
import { describeBank, NO_BANK_DETAILS } from '../members/BankFields';
import { useSaveProfile } from '../members/use-save-profile';
import { filledIn, NO_EXPENSE, type PaymentValues, validatePayment } from './payment-values';
import { PaymentFields } from './PaymentFields';

export default function NewPaymentDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { me } = useStudio();
  const { create } = useWrites('payment-request', '/v1/payment-requests');
  const saveProfile = useSaveProfile();
  const [savesBank, setSavesBank] = useState(!me.payment_information);
  const isOtherBank = (details: BankDetails): boolean =>
    describeBank(details) !== describeBank(me.payment_information);

  const form = useForm<PaymentValues>({
    draftKey: 'new-payment',
    record: {
      title: '',
      expenses: [NO_EXPENSE],
      advance: 0,
      payment_information: me.payment_information ?? NO_BANK_DETAILS,
      attachments: [],
      note: '',
    },
    validate: validatePayment,
    submit: async ({ values, idempotencyKey: key }) => {
      const { payment_information } = values;
      const body = {
        ...values,
        expenses: filledIn(values.expenses),
      } as Schemas['CreatePaymentRequest'];
      const { id } = await create(key, body);
      toast(t('Create Payment Request successfully'), 'success', {
        label: t({ context: 'verb', template: 'Open' }),
        href: paths.payment(id),
      });
      onClose();
      if (savesBank && isOtherBank(payment_information))
        saveProfile(me, { payment_information }).catch(toastError);
    },
  });

  return (
    <Drawer
      label={t('Payment request')}
      createLabel={t('Send')}
      isNarrow
      form={form}
      onClose={onClose}
      title={<TitleField label={t('Title')} hasFocus {...form.field('title')} />}
    >
      <PaymentFields form={form}>
        {isOtherBank(form.values.payment_information) && (
          <label className="row muted">
            <input type="checkbox" checked={savesBank} onChange={() => setSavesBank(!savesBank)} />
            {t('Save these details for next time')}
          </label>
        )}
      </PaymentFields>
    </Drawer>
  );
}
