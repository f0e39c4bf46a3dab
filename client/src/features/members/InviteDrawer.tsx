import { LIMITS } from '@contract/limits';
import { MEMBER_LEVELS, type MemberLevel, type MemberType, permissionsOf } from '@contract/people';
import type { ReactNode } from 'react';
import { dataOf, idempotent } from '@/lib/api/client';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLive } from '@/lib/live/hooks';
import { Drawer } from '@/ui/Drawer';
import { FieldGrid } from '@/ui/fields/Field';
import { named, type Option } from '@/ui/fields/Picker';
import { MultiSelectField, SelectField } from '@/ui/fields/SelectField';
import { TextField } from '@/ui/fields/TextField';
import type { Invited } from './InvitationLink';
import { jobRolesQuery, teamsQuery } from './queries';

type Access = MemberType | 'Admin';

interface Values {
  name: string;
  email: string;
  access: Access;
  level: MemberLevel;
  role_ids: string[];
  team_ids: string[];
}

const BLANK: Values = {
  name: '',
  email: '',
  access: 'Member',
  level: 'Personal',
  role_ids: [],
  team_ids: [],
};

const ACCESS_HINTS: Record<Access, string> = {
  Member: 'Staff: reads every public project',
  Admin: 'A Member who also manages people',
  Freelancer: 'Works only in their own projects',
  Client: 'Reads the projects that list their address',
};
const ACCESS_OPTIONS = Object.keys(ACCESS_HINTS).map((value) => ({
  value,
  label: value,
})) as Option<Access>[];
const LEVEL_OPTIONS = MEMBER_LEVELS.map((value) => ({ value, label: value }));

const isStaffAccess = (access: Access): boolean => access === 'Member' || access === 'Admin';

export function InviteDrawer({
  onInvited,
  onClose,
}: {
  onInvited: (invited: Invited) => void;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const roles = useLive(jobRolesQuery).data?.data;
  const teams = useLive(teamsQuery).data?.data;

  const form = useForm({
    record: BLANK,
    draftKey: 'invitation',
    submit: async ({
      values: { access, level, role_ids, team_ids, ...person },
      idempotencyKey,
    }) => {
      const body = {
        ...person,
        permissions: permissionsOf(access === 'Admin' ? 'Member' : access, access === 'Admin'),
        ...(isStaffAccess(access) && { level }),
        ...(access !== 'Client' && { role_ids, team_ids }),
      };
      onInvited(await dataOf(api.POST('/v1/members', { body, ...idempotent(idempotencyKey) })));
    },
  });
  const { access } = form.values;

  return (
    <Drawer label="Invite someone" createLabel="Invite" isNarrow form={form} onClose={onClose}>
      <FieldGrid>
        <TextField
          label="Name"
          data-autofocus
          maxLength={LIMITS.name}
          autoComplete="off"
          {...form.field('name')}
        />
        <TextField label="E-mail" type="email" autoComplete="off" {...form.field('email')} />
        <SelectField
          label="Access"
          hint={ACCESS_HINTS[access]}
          options={ACCESS_OPTIONS}
          {...form.field('access')}
        />
        {isStaffAccess(access) && (
          <SelectField
            label="Level"
            hint="Leads and Managers can create projects"
            options={LEVEL_OPTIONS}
            {...form.field('level')}
          />
        )}
        {access !== 'Client' && (
          <>
            <MultiSelectField
              label="Job roles"
              options={named(roles)}
              {...form.field('role_ids')}
            />
            <MultiSelectField label="Teams" options={named(teams)} {...form.field('team_ids')} />
          </>
        )}
      </FieldGrid>
    </Drawer>
  );
}
