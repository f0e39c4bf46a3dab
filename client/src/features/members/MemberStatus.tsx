import type { ReactNode } from 'react';
import type { Member } from '@/lib/api/types';
import { Chip } from '@/ui/Chip';

export function MemberStatusChip({ of: member }: { of: Member }): ReactNode {
  if (member.status === 'Inactive') return <Chip>Deactivated</Chip>;
  return member.invitation_pending ? (
    <Chip tone="warning">Invited</Chip>
  ) : (
    <Chip tone="success">Active</Chip>
  );
}
