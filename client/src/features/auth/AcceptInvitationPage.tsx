import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { publicApi } from './credentials';
import { TO_SIGN_IN } from './LinkProblemPage';
import { type PasswordLink, PasswordLinkPage } from './PasswordLinkPage';

const INVITATION: PasswordLink = {
  describe: (token) => publicApi.get('/v1/auth/invitation', { query: { token } }),
  redeem: (body) => publicApi.post('/v1/auth/accept-invitation', { body }),
  headingFor: ({ name, studio_name }) => ({
    title: t('Join {studio}', { studio: studio_name }),
    hint: t('Welcome, {name}. Choose a password.', { name }),
  }),
  passwordLabel: t('Password'),
  submitLabel: t('Join'),
  exitLinks: [TO_SIGN_IN],
};

export default function AcceptInvitationPage(): ReactNode {
  return <PasswordLinkPage link={INVITATION} />;
}
