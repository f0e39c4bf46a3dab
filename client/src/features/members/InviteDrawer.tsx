import type { ReactNode } from 'react';
import { dataOf, idempotent } from '@/lib/api/client';
import { useForm } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { Drawer } from '@/ui/Drawer';
import type { Invited } from './InvitationLink';
import { StandingFields, type StandingValues } from './StandingFields';

const BLANK: StandingValues = {
  name: '',
  email: '',
  permissions: ['Member'],
  level: 'Personal',
  role_ids: [],
  team_ids: [],
};

export function InviteDrawer({
  onInvited,
  onClose,
}: {
  onInvited: (invited: Invited) => void;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const form = useForm({
    record: BLANK,
    draftKey: 'invitation',
    submit: async ({ values: body, idempotencyKey }) =>
      onInvited(await dataOf(api.POST('/v1/members', { body, ...idempotent(idempotencyKey) }))),
  });

  return (
    <Drawer label="Invite someone" createLabel="Invite" isNarrow form={form} onClose={onClose}>
      <StandingFields form={form} />
    </Drawer>
  );
}
