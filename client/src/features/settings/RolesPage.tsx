import { LIMITS } from '@contract/limits';
import { EXEC_CODES, hasFixedCode, suggestRoleCode, TIME_DECIDER_CODES } from '@contract/people';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { TextField } from '@/ui/fields/TextField';
import type { TableColumn } from '@/ui/table-parts';
import { jobRolesQuery } from '../members/queries';
import { CataloguePage, type EntryProps } from './CataloguePage';
import { EntryDrawer, useEntryForm } from './EntryDrawer';

type Role = Schemas['CountedRole'];

function powersOf({ code }: Pick<Role, 'code'>): string | undefined {
  if (EXEC_CODES.includes(code))
    return t('Manages all projects; decides time and payment requests');
  if (TIME_DECIDER_CODES.includes(code)) return t('Decides time and payment requests');
  return hasFixedCode({ code }) ? t('Decides payment requests; reads the HR Dashboard') : undefined;
}

const COLUMNS: TableColumn<Role>[] = [
  {
    header: t('Code'),
    isWideOnly: true,
    cell: ({ code }) => <span className="muted">{code}</span>,
  },
  { header: t('Powers'), width: 400, isWideOnly: true, cell: powersOf },
  {
    header: t('Members'),
    sortField: 'member_count',
    width: 130,
    cell: ({ id, member_count }) =>
      member_count === 0 ? (
        <span className="muted">{t('None')}</span>
      ) : (
        <Link href={`${paths.members}?role=${id}`} className="text-link">
          {t('{count, plural, one {# member} other {# members}}', { count: member_count })}
        </Link>
      ),
  },
];

function RoleDrawer(props: EntryProps<Role>): ReactNode {
  const { entry } = props;
  const isFixed = !!entry && hasFixedCode(entry);
  const form = useEntryForm({
    ...props,
    kind: 'role',
    blank: { name: '', code: '' },
    create: (api, { body: { name, code }, key }) =>
      api.post('/v1/roles', { body: { name, code: code || undefined }, key }),
    update: (api, request) => api.put('/v1/roles/{id}', request),
  });

  return (
    <EntryDrawer
      {...props}
      kind="role"
      form={form}
      views={{ code: [t('Code')] }}
      remove={
        entry && !isFixed ? (api) => api.delete('/v1/roles/{id}', { id: entry.id }) : undefined
      }
    >
      <TextField
        label={t('Code')}
        hint={
          isFixed
            ? `${powersOf(entry)}. ${t('So this code stays.')}`
            : t('Letters, digits and _. It gives no powers.')
        }
        placeholder={suggestRoleCode(form.values.name)}
        autoComplete="off"
        readOnly={isFixed}
        maxLength={LIMITS.code}
        {...form.field('code')}
      />
    </EntryDrawer>
  );
}

export default function RolesPage({ openId }: { openId?: string }): ReactNode {
  const roles = useLive(jobRolesQuery);
  return (
    <CataloguePage
      title={t('Roles')}
      kind="role"
      path={paths.roles}
      openId={openId}
      entries={{ ...roles, data: roles.data?.data }}
      columns={COLUMNS}
      EntryDrawer={RoleDrawer}
    />
  );
}
