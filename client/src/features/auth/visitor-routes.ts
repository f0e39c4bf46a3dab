import { lazy } from '@/lib/lazy';
import { paths } from '@/lib/paths';

export const SignInPage = lazy(() => import('./SignInPage'));

/** The pages that need no session. They are not in `feature.ts`, so that a visitor loads no other feature. */
export const VISITOR_ROUTES = [
  { path: paths.signIn, Screen: SignInPage },
  { path: paths.projectSignIn(':projectId'), Screen: SignInPage },
  { path: '/set-up', Screen: lazy(() => import('./SetUpPage')) },
  { path: '/accept-invitation', Screen: lazy(() => import('./AcceptInvitationPage')) },
  { path: paths.forgotPassword, Screen: lazy(() => import('./ForgotPasswordPage')) },
  { path: paths.resetPassword, Screen: lazy(() => import('./ResetPasswordPage')) },
  { path: paths.unsubscribe, Screen: lazy(() => import('./UnsubscribePage')) },
];
