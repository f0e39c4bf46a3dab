import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { messageOf } from '@/lib/api/client';
import type { Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { TextField } from '@/ui/fields/TextField';
import { AuthForm, AuthPage } from './AuthForm';
import { enterWith, INCOMPLETE_LINK, linkToken, NEW_PASSWORD } from './credentials';

type Holder = Schemas['Invitation'];

/** A kind of one-time link that lets its holder choose a password. */
export interface PasswordLink {
  describe: (token: string) => Promise<Holder>;
  redeem: (body: { token: string; password: string }) => Promise<{ token: string }>;
  headingFor: (holder: Holder) => { title: string; hint: string };
  passwordLabel: string;
  submitLabel: string;
  /** Where to go when the link does not work. */
  wayOut: { label: string; path: string };
}

export function PasswordLinkPage({ link }: { link: PasswordLink }): ReactNode {
  const [token] = useState(linkToken);
  const [holder, setHolder] = useState<Holder>();
  const [refusal, setRefusal] = useState(token ? undefined : INCOMPLETE_LINK);

  useEffect(() => {
    if (token) link.describe(token).then(setHolder, (error) => setRefusal(messageOf(error)));
  }, [link, token]);

  const form = useForm({
    record: { password: '' },
    submit: async ({ values }) => enterWith(await link.redeem({ ...values, token })),
  });

  if (refusal) {
    return (
      <AuthPage title="This link does not work" hint={refusal}>
        <Link href={link.wayOut.path} className="button">
          {link.wayOut.label}
        </Link>
      </AuthPage>
    );
  }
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
