import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { useForm } from '@/lib/forms/use-form';
import { paths } from '@/lib/paths';
import { AuthForm, AuthPage } from './AuthForm';
import { INCOMPLETE_LINK, linkToken, publicApi } from './credentials';

const CHOOSE = (
  <Link href={paths.settings} className="text-link small">
    {t('Choose what is mailed to you')}
  </Link>
);

/** Asks first, because mail scanners open every link. */
export default function UnsubscribePage(): ReactNode {
  const [token] = useState(linkToken);
  const [isDone, setIsDone] = useState(false);
  const form = useForm({
    record: {},
    submit: async () => {
      await publicApi.post('/unsubscribe', { query: { token } });
      setIsDone(true);
    },
  });

  if (!token) {
    return (
      <AuthPage title={t('This link does not work')} hint={INCOMPLETE_LINK}>
        {CHOOSE}
      </AuthPage>
    );
  }
  if (isDone) {
    return (
      <AuthPage title={t('You are unsubscribed')}>
        <p role="status">
          {t('Notifications are no longer mailed to you. The bell still shows them.')}
        </p>
        {CHOOSE}
      </AuthPage>
    );
  }
  return (
    <AuthPage title={t('Stop notifications by mail?')}>
      <AuthForm form={form} submitLabel={t('Unsubscribe')}>
        <p className="muted">
          {t('The bell still shows them, and password reset links are still mailed.')}
        </p>
      </AuthForm>
      {CHOOSE}
    </AuthPage>
  );
}
