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
      title={`${invited.name} is invited`}
      label={t('Invitation link')}
      url={invited.invitation_url}
      email={invited.email}
      lifetime={`${INVITATION_DAYS} days`}
      onClose={onClose}
    />
  );
}
