import { LIMITS } from '@contract/limits';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { useForm } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { TextField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { InvitationLink, type Invited } from '../members/InvitationLink';
import { useProject } from './project-context';

export function InviteClientModal({
  email,
  onClose,
}: {
  email: string;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const { project } = useProject();
  const [invited, setInvited] = useState<Invited>();
  const form = useForm({
    record: { name: '' },
    submit: async ({ values, idempotencyKey }) => {
      const request = { id: project.id, body: { ...values, email }, key: idempotencyKey };
      setInvited(await api.post('/v1/projects/{id}/client-invitations', request));
    },
  });

  if (invited) return <InvitationLink invited={invited} onClose={onClose} />;
  return (
    <FormModal
      title={t('Invite {email}', { email })}
      confirmLabel={t('Invite')}
      form={form}
      onClose={onClose}
    >
      <TextField
        label={t('Name')}
        data-autofocus
        maxLength={LIMITS.name}

        {...form.field('name')}
      />
    </FormModal>
  );
}
