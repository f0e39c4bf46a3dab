import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { dataOf, messageOf } from '@/lib/api/client';
import type { Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { paths } from '@/lib/paths';
import { TextField } from '@/ui/fields/TextField';
import { AuthForm, AuthPage } from './AuthForm';
import { enterWith, linkToken, NEW_PASSWORD, publicApi } from './credentials';

export default function AcceptInvitationPage(): ReactNode {
  const [token] = useState(linkToken);
  const [invitation, setInvitation] = useState<Schemas['Invitation']>();
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => {
    dataOf(publicApi.GET('/v1/auth/invitation', { params: { query: { token } } })).then(
      setInvitation,
      (error) => setRefusal(messageOf(error)),
    );
  }, [token]);

  const form = useForm({
    record: { password: '' },
    submit: async ({ values }) => {
      enterWith(
        await dataOf(publicApi.POST('/v1/auth/accept-invitation', { body: { ...values, token } })),
      );
    },
  });

  if (refusal) {
    return (
      <AuthPage title="This link does not work" hint={refusal}>
        <Link href={paths.signIn} className="button">
          Go to sign-in
        </Link>
      </AuthPage>
    );
  }
  if (!invitation) return null;
  return (
    <AuthPage
      title={`Join ${invitation.studio_name}`}
      hint={`Welcome, ${invitation.name}. Choose a password.`}
    >
      <AuthForm form={form} submitLabel="Join">
        <TextField
          label="E-mail"
          autoComplete="username"
          readOnly
          value={invitation.email}
          onChange={() => undefined}
        />
        <TextField label="Password" autoFocus {...NEW_PASSWORD} {...form.field('password')} />
      </AuthForm>
    </AuthPage>
  );
}
