import { lazy } from 'react';
import { anyoneSignedIn } from '@contract/people';
import { lazyAndPreloaded } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

const SignInPage = lazy(() => import('./SignInPage'));

export const feature: Feature = {
  routes: [
    { path: paths.signIn, isFor: 'visitors', Screen: SignInPage },
    { path: paths.projectSignIn(':projectId'), isFor: 'visitors', Screen: SignInPage },
    { path: '/set-up', isFor: 'visitors', Screen: lazy(() => import('./SetUpPage')) },
    {
      path: '/accept-invitation',
      isFor: 'visitors',
      Screen: lazy(() => import('./AcceptInvitationPage')),
    },
    {
      path: paths.forgotPassword,
      isFor: 'visitors',
      Screen: lazy(() => import('./ForgotPasswordPage')),
    },
    {
      path: paths.resetPassword,
      isFor: 'visitors',
      Screen: lazy(() => import('./ResetPasswordPage')),
    },
    { path: paths.unsubscribe, isFor: 'visitors', Screen: lazy(() => import('./UnsubscribePage')) },
    {
      path: paths.changePassword,
      isFor: anyoneSignedIn,
      Screen: lazyAndPreloaded(() => import('./ChangePasswordPage')),
    },
  ],
};
