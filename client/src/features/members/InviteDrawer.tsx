import type { ReactNode } from 'react';
import type { Day } from '@contract/dates';
import { t } from '@contract/message-text';
import { isClient } from '@contract/people';
import { useForm } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { Drawer } from '@/ui/Drawer';
import { DateField } from '@/ui/fields/DateField';
import type { Invited } from './InvitationLink';
import { AccountFields, type AccountValues } from './AccountFields';

const BLANK: AccountValues = {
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
  const { today } = useStudio();
  const form = useForm<AccountValues & { start_date: Day | null }>({
    record: { ...BLANK, start_date: today },
    draftKey: 'invitation',
    submit: async ({ values: body, idempotencyKey }) =>
      onInvited(await api.post('/v1/members', { body, key: idempotencyKey })),
  });

  return (
    <Drawer
      label={t('Invite someone')}
      createLabel={t('Invite')}
      isNarrow
      form={form}
      onClose={onClose}
    >
      <AccountFields form={form} />
      {!isClient(form.values) && (
        <DateField
          label={t({ context: 'of employment', template: 'First day' })}
          hint={t(
            'Their leave is counted from it. For someone who already works here, give the day they began.',
          )}
          isFarReaching
          {...form.field('start_date')}
        />
      )}
    </Drawer>
  );
}
