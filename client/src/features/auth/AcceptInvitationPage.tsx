import type { ReactNode } from 'react';
import { dataOf } from '@/lib/api/client';
import { paths } from '@/lib/paths';
import { publicApi } from './credentials';
import { type PasswordLink, PasswordLinkPage } from './PasswordLinkPage';

const INVITATION: PasswordLink = {
  describe: (token) =>
    dataOf(publicApi.GET('/v1/auth/invitation', { params: { query: { token } } })),
  redeem: (body) => dataOf(publicApi.POST('/v1/auth/accept-invitation', { body })),
  headingFor: ({ name, studio_name }) => ({
    title: `Join ${studio_name}`,
    hint: `Welcome, ${name}. Choose a password.`,
  }),
  passwordLabel: 'Password',
  submitLabel: 'Join',
  wayOut: { label: 'Go to sign-in', path: paths.signIn },
};

export default function AcceptInvitationPage(): ReactNode {
  return <PasswordLinkPage link={INVITATION} />;
}
