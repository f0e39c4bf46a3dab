import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { paths } from '@/lib/paths';
import { publicApi } from './credentials';
import { TO_SIGN_IN } from './LinkProblemPage';
import { type PasswordLink, PasswordLinkPage } from './PasswordLinkPage';

const RESET: PasswordLink = {
  describe: (token) => publicApi.get('/v1/auth/reset-password', { query: { token } }),
  redeem: (body) => publicApi.post('/v1/auth/reset-password', { body }),
  headingFor: ({ studio_name }) => ({
    title: t('Choose a new password'),
    hint: t('For {studio}. You will be signed out everywhere else.', { studio: studio_name }),
  }),
  passwordLabel: t('New password'),
  submitLabel: t('Save and sign in'),
  exitLinks: [TO_SIGN_IN, { label: t('Ask for a new link'), path: paths.forgotPassword }],
};

export default function ResetPasswordPage(): ReactNode {
  return <PasswordLinkPage link={RESET} />;
}
