import { decidesTime } from '@contract/people';
import type { ReactNode } from 'react';
import type { Profile } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { LoadingDrawer } from '@/ui/LoadingDrawer';
import { Name } from '@/ui/Name';
import {
  EMPLOYMENT_VIEWS,
  EmploymentFields,
  type EmploymentValues,
} from '../members/EmploymentFields';
import { memberQuery } from '../members/queries';
import { useSaveProfile } from '../members/use-save-profile';
import { Allowance } from './Allowance';

function Employment({ member, onClose }: { member: Profile; onClose: () => void }): ReactNode {
  const { me } = useStudio();
  const saveProfile = useSaveProfile();
  const form = useForm<EmploymentValues>({
    record: { ...member, has_parking: !!member.has_parking },
    draftKey: `employment:${member.id}`,
    submit: async ({ changes, expected }) => {
      await saveProfile(member, { ...changes, expected });
      toast(`${member.name} has been updated.`);
    },
  });

  return (
    <Drawer
      label={member.name}
      heading={
        <h2 className="truncate">
          <Name of={member} />
        </h2>
      }
      isNarrow
      form={form}
      onClose={onClose}
    >
      <EmploymentFields form={form} />
      {decidesTime(me) && <Allowance member={member} />}
      <ConflictDialog form={form} views={EMPLOYMENT_VIEWS} />
    </Drawer>
  );
}

export function EmployeeDrawer({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  return (
    <LoadingDrawer label="Employee" from={useLive(memberQuery(id))} onClose={onClose}>
      {(member) => <Employment member={member} onClose={onClose} />}
    </LoadingDrawer>
  );
}
