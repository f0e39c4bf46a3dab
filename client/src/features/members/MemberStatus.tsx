import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Member } from '@/lib/api/types';
import { Chip } from '@/ui/Chip';

export function MemberStatusChip({ of: member }: { of: Member }): ReactNode {
  if (member.status === 'Inactive') return <Chip>{t('Deactivated')}</Chip>;
  return member.invitation_pending ? (
    <Chip tone="warning">{t('Invited')}</Chip>
  ) : (
    <Chip tone="success">{t('Active')}</Chip>
  );
}
