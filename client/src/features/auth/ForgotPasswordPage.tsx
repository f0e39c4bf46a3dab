import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { RESET_HOURS } from '@contract/people';
import type { Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { paths } from '@/lib/paths';
import { tJsx } from '@/lib/t-jsx';
import { AuthForm, AuthPage, EmailField } from './AuthForm';
import { publicApi } from './credentials';

const TITLE = t('Reset your password');

const BACK = (
  <Link href={paths.signIn} className="text-link small">
    {t('Back to sign-in')}
  </Link>
);

export default function ForgotPasswordPage(): ReactNode {
  const [mail, setMail] = useState<Schemas['MailStatus']>();
  const [askedFor, setAskedFor] = useState<string>();

  useEffect(() => {
    publicApi.get('/v1/auth/forgot-password').then(
      setMail,
      // Ignored: submitting reports its own failure, and its response says whether mail is on.
      () => setMail({ mail_enabled: true, sending_paused: false }),
    );
  }, []);

  const form = useForm({
    record: { email: '' },
    submit: async ({ values: body }) => {
      setMail(await publicApi.post('/v1/auth/forgot-password', { body }));
      setAskedFor(body.email.trim());
    },
  });

  if (!mail) return null;
  if (!mail.mail_enabled || mail.sending_paused) {
    const hint = mail.mail_enabled
      ? t(
          'This studio was restored or copied, and its mail is paused. Ask an admin for a reset link.',
        )
      : t('This studio sends no mail. Ask an admin for a reset link.');
    return (
      <AuthPage title={TITLE} hint={hint}>
        <p className="muted small">
          {tJsx(
            'If you are the only admin, run <code>weekline reset-link</code> with your address on the server.',
            { code: (text) => <code>{text}</code> },
          )}
        </p>
        {BACK}
      </AuthPage>
    );
  }
  if (askedFor) {
    return (
      <AuthPage title={t('Check your mail')}>
        <p role="status">
          {t(
            'If {email} has an account here, a link is on its way. It works once, for {hours} hours.',
            { email: askedFor, hours: RESET_HOURS },
          )}
        </p>
        <p className="muted small">
          {t('If nothing comes, or you have not joined yet, ask an admin for a link.')}
        </p>
        {BACK}
      </AuthPage>
    );
  }
  return (
    <AuthPage title={TITLE} hint={t('You will get a link to choose a new one.')}>
      <AuthForm form={form} submitLabel={t('Mail me a link')}>
        <EmailField autoFocus {...form.field('email')} />
      </AuthForm>
      {BACK}
    </AuthPage>
  );
}
