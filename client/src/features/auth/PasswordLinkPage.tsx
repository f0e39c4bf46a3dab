import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { TextField } from '@/ui/fields/TextField';
import { AuthForm, AuthPage } from './AuthForm';
import { enterWith, NEW_PASSWORD } from './credentials';
import { LinkProblemPage, type WayOut } from './LinkProblemPage';
import { useLinkCheck } from './use-link-check';

type LinkOwner = Schemas['Invitation'];

/** A kind of one-time link that lets its holder choose a password. */
export interface PasswordLink {
  describe: (token: string) => Promise<LinkOwner>;
  redeem: (body: { token: string; password: string }) => Promise<{ token: string }>;
  headingFor: (owner: LinkOwner) => { title: string; hint: string };
  passwordLabel: string;
  submitLabel: string;
  /** Links to offer when the token is invalid. */
  exitLinks: WayOut[];
}

export function PasswordLinkPage({ link }: { link: PasswordLink }): ReactNode {
  const { token, answer: owner, problem, recheckAfter } = useLinkCheck(link.describe);

  const form = useForm({
    record: { password: '' },
    submit: async ({ values }) =>
      enterWith(await link.redeem({ ...values, token }).catch(recheckAfter)),
  });

  if (problem) return <LinkProblemPage {...problem} exitLinks={link.exitLinks} />;
  if (!owner) return null;
  return (
    <AuthPage {...link.headingFor(owner)}>
      <AuthForm form={form} submitLabel={link.submitLabel}>
        <TextField
          label={t('E-mail')}
          autoComplete="username"
          readOnly
          value={owner.email}
          onChange={() => undefined}
        />
        <TextField
          label={link.passwordLabel}
          autoFocus
          {...NEW_PASSWORD}
          {...form.field('password')}
        />
      </AuthForm>
    </AuthPage>
  );
}
