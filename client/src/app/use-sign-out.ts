import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { clearDrafts, hasDrafts } from '@/lib/forms/draft-storage';
import { useApi } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { forgetSession } from '@/lib/session';
import { confirm, type Question } from '@/ui/Confirmation';
import { hasUnsavedForm } from '@/ui/form-guard';

const LOSE_DRAFTS: Question = {
  title: 'Sign out and discard drafts?',
  message: 'This browser holds unsaved changes or unsent comments. Signing out deletes them.',
  yes: 'Discard and sign out',
  no: 'Stay signed in',
  isDanger: true,
};

/** The deliberate sign-out. A session that merely ends leaves the drafts for its member's return. */
export function useSignOut(): () => void {
  const api = useApi();
  const [, navigate] = useLocation();

  const signOut = async (): Promise<void> => {
    if ((hasDrafts() || hasUnsavedForm()) && !(await confirm(LOSE_DRAFTS))) return;
    clearDrafts();
    // First, so that no read is left to be refused, and even if the server cannot be told.
    flushSync(() => forgetSession());
    navigate(paths.signIn, { replace: true });
    api.POST('/v1/auth/sign-out', { keepalive: true }).catch(() => undefined);
  };
  return () => void signOut();
}
