import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { Link, Redirect, useParams } from 'wouter';
import { t } from '@contract/message-text';
import { useForm } from '@/lib/forms/use-form';
import { paths } from '@/lib/paths';
import { rememberSession, tokenAtom } from '@/lib/session';
import { TextField } from '@/ui/fields/TextField';
import { AuthForm, AuthPage, EmailField } from './AuthForm';
import { publicApi } from './credentials';

/** Accepts only a path of this app, to prevent an open redirect. */
function returnPath(): string {
  const next = new URLSearchParams(location.search).get('next') ?? '';
  return /^\/[\w-]/.test(next) ? next : '/';
}

/** With a project id, it redirects there afterwards. It never loads the project, so it leaks nothing. */
export default function SignInPage(): ReactNode {
  const { projectId } = useParams();
  const isSignedIn = useAtomValue(tokenAtom) !== null;
  const form = useForm({
    record: { email: '', password: '' },
    submit: async ({ values }) => {
      const session = await publicApi.post('/v1/auth/sign-in', { body: values });
      rememberSession(session.token);
    },
  });

  if (isSignedIn)
    return (
      <Redirect
        replace
        to={projectId ? paths.project(encodeURIComponent(projectId)) : returnPath()}
      />
    );
  return (
    <AuthPage title={t('Sign in to Weekline')}>
      <AuthForm form={form} submitLabel={t('Sign in')}>
        <EmailField autoFocus {...form.field('email')} />
        <TextField
          label={t('Password')}
          type="password"
          autoComplete="current-password"
          {...form.field('password')}
        />
      </AuthForm>
      <Link href={paths.forgotPassword} className="text-link small">
        {t('Forgot your password?')}
      </Link>
      <p className="muted small">
        {t(
          'New here? Open your invitation, or the set-up link that the server printed when it started.',
        )}
      </p>
    </AuthPage>
  );
}
