import { DEFAULT_TIME_ZONE } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { activeLocale } from '@contract/locale';
import { t, textOf } from '@contract/message-text';
import { SET_UP_ERRORS } from '@contract/people';
import type { ReactNode } from 'react';
import type { Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { SelectField } from '@/ui/fields/SelectField';
import { TextField } from '@/ui/fields/TextField';
import { AuthForm, AuthPage, EmailField } from './AuthForm';
import { enterWith, NEW_PASSWORD, publicApi } from './credentials';
import { LinkProblemPage, TO_SIGN_IN } from './LinkProblemPage';
import { useLinkCheck } from './use-link-check';

const BROWSER_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const TIME_ZONES = [
  ...new Set([DEFAULT_TIME_ZONE, BROWSER_ZONE, ...Intl.supportedValuesOf('timeZone')]),
].map((zone) => ({
  value: zone,
  label: zone.replaceAll('_', ' '),
}));

const describeLink = (token: string): Promise<Schemas['SetUpLink']> =>
  publicApi.get('/v1/auth/set-up', { query: { token } });

export default function SetUpPage(): ReactNode {
  const { token, answer: link, problem, recheckAfter } = useLinkCheck(describeLink);
  const form = useForm({
    record: { studio_name: '', time_zone: DEFAULT_TIME_ZONE, name: '', email: '', password: '' },
    submit: async ({ values }) => {
      const body = { ...values, token, language: activeLocale().language };
      enterWith(await publicApi.post('/v1/auth/set-up', { body }).catch(recheckAfter));
    },
  });

  if (problem) return <LinkProblemPage {...problem} exitLinks={[TO_SIGN_IN]} />;
  if (!link) return null;
  if (link.state === 'EXPIRED')
    return <LinkProblemPage message={textOf(SET_UP_ERRORS.linkExpired)} />;
  if (link.state === 'DONE')
    return <LinkProblemPage message={textOf(SET_UP_ERRORS.alreadyDone)} exitLinks={[TO_SIGN_IN]} />;

  return (
    <AuthPage title={t('Set up your studio')} hint={t('You will be its first admin.')}>
      <AuthForm form={form} submitLabel={t('Create the studio')}>
        <TextField
          label={t('Studio name')}
          autoComplete="organization"
          autoFocus
          maxLength={LIMITS.name}
          {...form.field('studio_name')}
        />
        <SelectField
          label={t('Time zone')}
          hint={t('Decides when a day and a week begin')}
          options={TIME_ZONES}
          {...form.field('time_zone')}
        />
        <TextField
          label={t('Your name')}
          autoComplete="name"
          maxLength={LIMITS.name}
          {...form.field('name')}
        />
        <EmailField {...form.field('email')} />
        <TextField label={t('Password')} {...NEW_PASSWORD} {...form.field('password')} />
      </AuthForm>
    </AuthPage>
  );
}
