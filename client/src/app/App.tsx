import { useAtomValue } from 'jotai';
import { lazy, type ReactNode, Suspense } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { LiveProvider } from '@/lib/live/LiveProvider';
import { paths } from '@/lib/paths';
import { tokenAtom } from '@/lib/session';
import { Confirmation } from '@/ui/Confirmation';
import { Toasts } from '@/ui/Toasts';
import { CrashBoundary } from './CrashBoundary';
import { Screens } from './Screens';
import { Shell } from './Shell';
import { StudioProvider } from './StudioProvider';

const SignInPage = lazy(() => import('@/features/auth/SignInPage'));
const SetUpPage = lazy(() => import('@/features/auth/SetUpPage'));
const AcceptInvitationPage = lazy(() => import('@/features/auth/AcceptInvitationPage'));
const ForgotPasswordPage = lazy(() => import('@/features/auth/ForgotPasswordPage'));
const ResetPasswordPage = lazy(() => import('@/features/auth/ResetPasswordPage'));
const UnsubscribePage = lazy(() => import('@/features/auth/UnsubscribePage'));

function SignedIn(): ReactNode {
  const token = useAtomValue(tokenAtom);
  if (!token) {
    const here = location.pathname + location.search;
    return (
      <Redirect
        replace
        to={here === '/' ? paths.signIn : `${paths.signIn}?next=${encodeURIComponent(here)}`}
      />
    );
  }
  return (
    <LiveProvider key={token} token={token}>
      <StudioProvider>
        <Shell>
          <Screens />
        </Shell>
      </StudioProvider>
      <Confirmation />
    </LiveProvider>
  );
}

export function App(): ReactNode {
  return (
    <CrashBoundary>
      <Suspense>
        <Switch>
          <Route path={paths.signIn} component={SignInPage} />
          <Route path={paths.projectSignIn(':projectId')} component={SignInPage} />
          <Route path="/set-up" component={SetUpPage} />
          <Route path="/accept-invitation" component={AcceptInvitationPage} />
          <Route path={paths.forgotPassword} component={ForgotPasswordPage} />
          <Route path={paths.resetPassword} component={ResetPasswordPage} />
          <Route path={paths.unsubscribe} component={UnsubscribePage} />
          <Route component={SignedIn} />
        </Switch>
      </Suspense>
      <Toasts />
    </CrashBoundary>
  );
}
