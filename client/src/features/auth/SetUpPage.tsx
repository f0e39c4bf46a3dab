import { DEFAULT_TIME_ZONE } from '@contract/dates';
import type { ReactNode } from 'react';
import { dataOf } from '@/lib/api/client';
import { useForm } from '@/lib/forms/use-form';
import { SelectField } from '@/ui/fields/SelectField';
import { TextField } from '@/ui/fields/TextField';
import { AuthForm, AuthPage } from './AuthForm';
import { enterWith, linkToken, NEW_PASSWORD, publicApi } from './credentials';

const BROWSER_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const TIME_ZONES = [
  ...new Set([DEFAULT_TIME_ZONE, BROWSER_ZONE, ...Intl.supportedValuesOf('timeZone')]),
].map((zone) => ({
  value: zone,
  label: zone.replaceAll('_', ' '),
}));

export default function SetUpPage(): ReactNode {
  const form = useForm({
    record: { studio_name: '', time_zone: DEFAULT_TIME_ZONE, name: '', email: '', password: '' },
    submit: async ({ values }) => {
      enterWith(
        await dataOf(
          publicApi.POST('/v1/auth/set-up', { body: { ...values, token: linkToken() } }),
        ),
      );
    },
  });

  return (
    <AuthPage title="Set up your studio" hint="You will be its first admin.">
      <AuthForm form={form} submitLabel="Create the studio">
        <TextField
          label="Studio name"
          autoComplete="organization"
          autoFocus
          {...form.field('studio_name')}
        />
        <SelectField
          label="Time zone"
          hint="Decides when a day and a week begin"
          options={TIME_ZONES}
          {...form.field('time_zone')}
        />
        <TextField label="Your name" autoComplete="name" {...form.field('name')} />
        <TextField label="E-mail" type="email" autoComplete="username" {...form.field('email')} />
        <TextField label="Password" {...NEW_PASSWORD} {...form.field('password')} />
      </AuthForm>
    </AuthPage>
  );
}
