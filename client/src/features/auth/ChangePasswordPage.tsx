import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useForm } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { toast } from '@/lib/toasts';
import { TextField } from '@/ui/fields/TextField';
import { PageBody, PageHeader } from '@/ui/Page';
import { AuthForm } from './AuthForm';
import { NEW_PASSWORD } from './credentials';

export default function ChangePasswordPage(): ReactNode {
  const api = useApi();
  const form = useForm({
    record: { current_password: '', new_password: '', repeated: '' },
    validate: (values) => ({
      repeated: values.repeated !== values.new_password && t('The two passwords differ'),
    }),
    submit: async ({ values: { current_password, new_password } }) => {
      await api.put('/v1/members/change-password', { body: { current_password, new_password } });
      toast(t('Your password has been changed.'));
    },
  });

  return (
    <>
      <PageHeader title={t('Change password')} />
      <PageBody>
        <AuthForm form={form} submitLabel={t('Change password')}>
          <p className="muted">
            {t('You will be signed out everywhere else, and your API tokens will be revoked.')}
          </p>
          <TextField
            label={t('Current password')}
            type="password"
            autoComplete="current-password"
            {...form.field('current_password')}
          />
          <TextField label={t('New password')} {...NEW_PASSWORD} {...form.field('new_password')} />
          <TextField
            label={t('Repeat the new password')}
            type="password"
            autoComplete="new-password"
            {...form.field('repeated')}
          />
        </AuthForm>
      </PageBody>
    </>
  );
}
