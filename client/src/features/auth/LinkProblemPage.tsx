import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { paths } from '@/lib/paths';
import { Button } from '@/ui/Button';
import { AuthPage } from './AuthForm';
import type { LinkProblem } from './use-link-check';

export interface WayOut {
  label: string;
  path: string;
}

export const TO_SIGN_IN: WayOut = { label: t('Go to sign-in'), path: paths.signIn };

export function LinkProblemPage({
  message,
  retry,
  exitLinks = [],
}: LinkProblem & { exitLinks?: WayOut[] }): ReactNode {
  if (retry)
    return (
      <AuthPage title={t('This link could not be checked')} hint={message}>
        <Button onClick={retry}>{t('Retry')}</Button>
      </AuthPage>
    );
  return (
    <AuthPage title={t('This link does not work')} hint={message}>
      {exitLinks.map(({ label, path }) => (
        <Link key={path} href={path} className="button">
          {label}
        </Link>
      ))}
    </AuthPage>
  );
}
