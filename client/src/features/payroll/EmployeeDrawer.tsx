import { formatDay } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { formatMoney } from '@contract/numbers';
import { decidesTime } from '@contract/people';
import type { ReactNode } from 'react';
import type { Profile } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { CheckField } from '@/ui/fields/CheckField';
import { DateField } from '@/ui/fields/DateField';
import { FieldGrid } from '@/ui/fields/Field';
import { clearable } from '@/ui/fields/SelectField';
import { TextField } from '@/ui/fields/TextField';
import { LoadingDrawer } from '../decisions/LoadingDrawer';
import { memberQuery } from '../members/queries';
import { useSaveProfile } from '../members/use-save-profile';
import { Allowance } from './Allowance';

type Values = Pick<Profile, 'employee_code' | 'start_date'> & { has_parking: boolean };

const VIEWS: FieldViews<Values> = {
  employee_code: ['Employee code', ({ employee_code }) => employee_code],
  start_date: ['Start date', ({ start_date }) => start_date && formatDay(start_date)],
  has_parking: ['Parking', ({ has_parking }) => (has_parking ? 'Enrolled' : 'Not enrolled')],
};

function Employment({ member, onClose }: { member: Profile; onClose: () => void }): ReactNode {
  const { me, settings } = useStudio();
  const saveProfile = useSaveProfile();
  const form = useForm<Values>({
    record: { ...member, has_parking: !!member.has_parking },
    draftKey: `employment:${member.id}`,
    submit: async ({ changes, expected }) => {
      await saveProfile(member, { ...changes, expected });
      toast(`${member.name} has been updated.`);
    },
  });

  return (
    <Drawer label={member.name} isNarrow form={form} onClose={onClose}>
      <FieldGrid>
        <TextField
          label="Employee code"
          autoComplete="off"
          maxLength={LIMITS.employeeCode}
          {...form.field('employee_code')}
        />
        <DateField label="Start date" isFarReaching {...clearable(form.field('start_date'))} />
        <CheckField
          label="Parking"
          words={`${formatMoney(settings.parking_fee)} for each day in the office`}
          {...form.field('has_parking')}
        />
      </FieldGrid>
      {decidesTime(me) && <Allowance member={member} />}
      <ConflictDialog form={form} views={VIEWS} />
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
