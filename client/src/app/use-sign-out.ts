import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { useApi } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { forgetSession } from '@/lib/session';

export function useSignOut(): () => void {
  const api = useApi();
  const [, navigate] = useLocation();
  return () => {
    // First, so that no read is left to be refused, and even if the server cannot be told.
    flushSync(() => forgetSession());
    navigate(paths.signIn, { replace: true });
    api.POST('/v1/auth/sign-out', { keepalive: true }).catch(() => undefined);
  };
}
