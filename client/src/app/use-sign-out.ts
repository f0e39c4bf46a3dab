import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { t } from '@contract/message-text';
import { clearDrafts, hasDrafts } from '@/lib/forms/draft-storage';
import { useApi } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { forgetSession } from '@/lib/session';
import { confirm, type Question } from '@/ui/Confirmation';
import { hasUnsavedForm } from '@/ui/form-guard';

const LOSE_DRAFTS: Question = {
  title: t('Sign out and discard drafts?'),
  message: t('This browser holds unsaved changes or unsent comments. Signing out deletes them.'),
  yes: t('Discard and sign out'),
  no: t('Stay signed in'),
  isDanger: true,
};

/** Signing out deletes the drafts. An expired session keeps them. */
export function useSignOut(): () => void {
  const api = useApi();
  const [, navigate] = useLocation();

  const signOut = async (): Promise<void> => {
    if ((hasDrafts() || hasUnsavedForm()) && !(await confirm(LOSE_DRAFTS))) return;
    clearDrafts();
    // Forget the session first, so that no query gets a 401, and even if the request below fails.
    flushSync(() => forgetSession());
    navigate(paths.signIn, { replace: true });
    api.post('/v1/auth/sign-out', { keepalive: true }).catch(() => undefined);
  };
  return () => void signOut();
}
