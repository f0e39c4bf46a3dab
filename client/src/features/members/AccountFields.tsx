import {
  isClient,
  MEMBER_LEVEL_LABELS,
  MEMBER_LEVELS,
  type MemberType,
  permissionsOf,
  SYSTEM_ROLE_LABELS,
} from '@contract/people';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import type { Member } from '@/lib/api/types';
import type { Form } from '@/lib/forms/use-form';
import { useLive } from '@/lib/live/hooks';
import { FieldGrid } from '@/ui/fields/Field';
import { MultiSelectField, SelectField } from '@/ui/fields/SelectField';
import { NameField, TextField } from '@/ui/fields/TextField';
import { labelled, named } from '@/ui/Picker';
import { jobRolesQuery, teamsQuery } from './queries';

export type Access = MemberType | 'Admin';

export type AccountValues = Pick<
  Member,
  'name' | 'email' | 'permissions' | 'level' | 'role_ids' | 'team_ids'
>;

const ACCESS_HINTS: Record<Access, string> = {
  Member: t('Staff: reads every public project'),
  Admin: t('A Member who also manages people'),
  Freelancer: t('Works only in their own projects'),
  Client: t('Reads the projects that list their address'),
};

export const ACCESS_OPTIONS = labelled(Object.keys(ACCESS_HINTS) as Access[], SYSTEM_ROLE_LABELS);
const LEVEL_OPTIONS = labelled(MEMBER_LEVELS, MEMBER_LEVEL_LABELS);

const accessOf = ({ permissions }: Pick<Member, 'permissions'>): Access =>
  permissions.at(-1) ?? 'Member';

export const accessLabelOf = (member: Pick<Member, 'permissions'>): string =>
  textOf(SYSTEM_ROLE_LABELS[accessOf(member)]);

/** Also clears the fields that the new access level cannot have. */
function withAccess(access: Access): Partial<AccountValues> {
  const type: MemberType = access === 'Admin' ? 'Member' : access;
  return {
    permissions: permissionsOf(type, access === 'Admin'),
    ...(type !== 'Member' && { level: 'Personal' }),
    ...(type === 'Client' && { role_ids: [], team_ids: [] }),
  };
}

interface AccountFieldsProps {
  form: Pick<Form<AccountValues>, 'values' | 'field' | 'set'>;
  /** Absent for someone who is being invited. */
  member?: Member;
}

export function AccountFields({ form, member }: AccountFieldsProps): ReactNode {
  const roles = useLive(jobRolesQuery).data?.data;
  const teams = useLive(teamsQuery).data?.data;
  const access = accessOf(form.values);

  return (
    <FieldGrid>
      <NameField data-autofocus={!member || undefined} {...form.field('name')} />
      <TextField
        label={t('E-mail')}
        type="email"
        autoComplete="off"
        readOnly={member && isClient(member)}
        {...form.field('email')}
      />
      <SelectField
        label={t('Access')}
        hint={ACCESS_HINTS[access]}
        options={ACCESS_OPTIONS}
        value={access}
        error={form.field('permissions').error}
        onChange={(next) => form.set(withAccess(next))}
      />
      {form.values.permissions.includes('Member') && (
        <SelectField
          label={t('Level')}
          hint={t('Leads and Managers can create projects')}
          options={LEVEL_OPTIONS}
          {...form.field('level')}
        />
      )}
      {access !== 'Client' && (
        <>
          <MultiSelectField
            label={t('Job roles')}
            options={named(roles)}
            {...form.field('role_ids')}
          />
          <MultiSelectField label={t('Teams')} options={named(teams)} {...form.field('team_ids')} />
        </>
      )}
    </FieldGrid>
  );
}
