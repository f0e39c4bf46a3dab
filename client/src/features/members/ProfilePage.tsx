import { LIMITS } from '@contract/limits';
import type { ReactNode } from 'react';
import { byId } from '@/lib/api/client';
import type { Member } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { Avatar } from '@/ui/Avatar';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { TextField } from '@/ui/fields/TextField';
import { PictureField } from '@/ui/files/PictureField';
import { PageBody, PageHeader } from '@/ui/Page';
import { AuthForm } from '../auth/AuthForm';

export default function ProfilePage(): ReactNode {
  const { me } = useStudio();
  const { api, update } = useWrites<Member>('member');
  const form = useForm<Pick<Member, 'name' | 'avatar'>>({
    record: me,
    draftKey: 'profile',
    validate: ({ name }) => ({ name: !name.trim() && 'Name is required' }),
    submit: async ({ changes, expected }) => {
      const saved = await update(me, {}, () =>
        api.PUT('/v1/members/{id}', { ...byId(me.id), body: { ...changes, expected } }),
      );
      toast('Your profile has been updated.');
      return saved;
    },
  });

  return (
    <>
      <PageHeader title="Profile" />
      <PageBody>
        <AuthForm form={form} submitLabel="Save">
          <PictureField
            noun="avatar"
            of={{ id: me.id, name: form.values.name }}
            {...form.field('avatar')}
          />
          <TextField
            label="Name"
            autoComplete="name"
            maxLength={LIMITS.name}
            {...form.field('name')}
          />
          <TextField label="E-mail" readOnly value={me.email} onChange={() => undefined} />
        </AuthForm>
        <ConflictDialog
          form={form}
          views={{
            name: ['Name', ({ name }) => name],
            avatar: ['Avatar', ({ avatar }) => <Avatar of={{ ...me, avatar }} />],
          }}
        />
      </PageBody>
    </>
  );
}
