import type { ReactNode } from 'react';
import type { Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { TextField } from '@/ui/fields/TextField';
import { AuthForm, AuthPage } from './AuthForm';
import { enterWith, NEW_PASSWORD } from './credentials';
import { LinkProblemPage, type WayOut } from './LinkProblemPage';
import { useLinkCheck } from './use-link-check';

type Holder = Schemas['Invitation'];

/** A kind of one-time link that lets its holder choose a password. */
export interface PasswordLink {
  describe: (token: string) => Promise<Holder>;
  redeem: (body: { token: string; password: string }) => Promise<{ token: string }>;
  headingFor: (holder: Holder) => { title: string; hint: string };
  passwordLabel: string;
  submitLabel: string;
  /** Links to offer when the token is invalid. */
  waysOut: WayOut[];
}

export function PasswordLinkPage({ link }: { link: PasswordLink }): ReactNode {
  const { token, answer: holder, problem, recheckAfter } = useLinkCheck(link.describe);

  const form = useForm({
    record: { password: '' },
    submit: async ({ values }) =>
      enterWith(await link.redeem({ ...values, token }).catch(recheckAfter)),
  });

  if (problem) return <LinkProblemPage {...problem} waysOut={link.waysOut} />;
  if (!holder) return null;
  return (
    <AuthPage {...link.headingFor(holder)}>
      <AuthForm form={form} submitLabel={link.submitLabel}>
        <TextField
          label="E-mail"
          autoComplete="username"
          readOnly
          value={holder.email}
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
