import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { INVITATION_DAYS } from '@contract/people';
import type { Schemas } from '@/lib/api/types';
import { OneTimeLinkModal } from './OneTimeLinkModal';

export type Invited = Schemas['InvitedMember'];

export function InvitationLink({
  invited,
  onClose,
}: {
  invited: Invited;
  onClose: () => void;
}): ReactNode {
  return (
    <OneTimeLinkModal
      title={t('{name} is invited', { name: invited.name })}
      label={t('Invitation link')}
      url={invited.invitation_url}
      email={invited.email}
      lifetime={t('{count, plural, one {# day} other {# days}}', { count: INVITATION_DAYS })}
      onClose={onClose}
    />
  );
}
