import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { SelectField } from '@/ui/fields/SelectField';
import { NameField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { SecretModal } from '@/ui/SecretModal';

const NEVER = 'never';
const LIFETIMES = [
  { value: '7', label: t('In 7 days') },
  { value: '30', label: t('In 30 days') },
  { value: '90', label: t('In 90 days') },
  { value: '365', label: t('In a year') },
  { value: NEVER, label: t({ context: 'expiry', template: 'Never' }) },
];

export function NewTokenModal({ onClose }: { onClose: () => void }): ReactNode {
  const api = useApi();
  const [made, setMade] = useState<Schemas['NewApiToken']>();
  const form = useForm({
    record: { name: '', days: '90' },
    validate: ({ name }) => ({ name: !name.trim() && t('Name is required') }),
    submit: async ({ values: { name, days }, idempotencyKey }) => {
      const body = { name, expires_in_days: days === NEVER ? null : Number(days) };
      setMade(await api.post('/v1/api-tokens', { body, key: idempotencyKey }));
    },
  });

  if (made) {
    return (
      <SecretModal
        title={t('Your new API token')}
        label={t('Token')}
        copyLabel={t('Copy token')}
        secret={made.token}
        onClose={onClose}
      >
        {t('Copy it now: it is not shown again. Whoever has it can act as you.')}
      </SecretModal>
    );
  }
  return (
    <FormModal title={t('New API token')} confirmLabel={t('Create')} form={form} onClose={onClose}>
      <NameField
        hint={t('What will use it, so that you know which to revoke')}
        data-autofocus
        {...form.field('name')}
      />
      <SelectField label={t('Expires')} options={LIFETIMES} {...form.field('days')} />
    </FormModal>
  );
}
