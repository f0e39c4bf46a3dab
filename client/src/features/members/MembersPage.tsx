import { FileUp, UserRoundSearch } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { t, textOf } from '@contract/message-text';
import { isAdmin, MEMBER_LEVEL_LABELS, MEMBER_STATUSES, SYSTEM_ROLES } from '@contract/people';
import type { Member } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { CREATE, paths } from '@/lib/paths';
import { pageIn, type UrlState, useUrlState } from '@/lib/url-state';
import { Avatar } from '@/ui/Avatar';
import { Button, NewButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { FacetFilter } from '@/ui/fields/FacetFilter';
import { FindBox } from '@/ui/fields/FindBox';
import { Name } from '@/ui/Name';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { labelled, named } from '@/ui/Picker';
import { NoMatches } from '@/ui/States';
import { LiveTable } from '@/ui/Table';
import { type TableColumn, TitleCell } from '@/ui/table-parts';
import { ImportDrawer } from './ImportDrawer';
import { InvitationLink, type Invited } from './InvitationLink';
import { InviteDrawer } from './InviteDrawer';
import { MemberDrawer } from './MemberDrawer';
import { MemberStatusChip } from './MemberStatus';
import {
  jobRolesQuery,
  type MemberFilter,
  MEMBERS_PAGE_SIZE,
  membersQuery,
  teamsQuery,
} from './queries';
import { ACCESS_OPTIONS, accessLabelOf } from './AccountFields';

const pathOf = (id: string): string => `${paths.members}/${id}`;
const IMPORT = 'import';
const STATUSES = [...MEMBER_STATUSES, 'Invited'] as const;
const STATUS_OPTIONS = labelled(STATUSES, {
  Active: t('Active'),
  Inactive: t('Deactivated'),
  Invited: t('Invited'),
});

/** Matches the status chip, which shows an active member as invited until they join. */
const STATUS_FILTERS: Record<(typeof STATUSES)[number], MemberFilter> = {
  Active: { status: 'Active', invitation_pending: false },
  Inactive: { status: 'Inactive' },
  Invited: { status: 'Active', invitation_pending: true },
};

const namesOf = (items: { name: string }[]): ReactNode =>
  items.map(({ name }) => name).join(', ') || <span className="muted">{t('None')}</span>;

const columnsWith = (url: UrlState): TableColumn<Member>[] => [
  {
    header: t('Name'),
    cell: (member) => (
      <TitleCell icon={<Avatar of={member} />} note={member.email}>
        <Link href={url.keeping(pathOf(member.id))} className="truncate">
          <Name of={member} />
        </Link>
      </TitleCell>
    ),
  },
  {
    header: t('Access'),
    width: 130,
    isWideOnly: true,
    cell: (member) => (
      <Chip tone={isAdmin(member) ? 'brand' : 'neutral'}>{accessLabelOf(member)}</Chip>
    ),
  },
  { header: t('Job role'), isWideOnly: true, cell: ({ roles }) => namesOf(roles) },
  { header: t('Team'), isWideOnly: true, cell: ({ teams }) => namesOf(teams) },
  {
    header: t('Level'),
    width: 110,
    isWideOnly: true,
    cell: ({ level }) => textOf(MEMBER_LEVEL_LABELS[level]),
  },
  { header: t('Status'), width: 132, cell: (member) => <MemberStatusChip of={member} /> },
];

export default function MembersPage({ openId }: { openId?: string }): ReactNode {
  const url = useUrlState();
  const [invited, setInvited] = useState<Invited>();
  const roles = useLive(jobRolesQuery).data?.data;
  const teams = useLive(teamsQuery).data?.data;
  const status = url.choice('status', STATUSES);
  const filter = {
    name: url.text('q'),
    role_id: url.ids('role')?.[0],
    team_ids: url.ids('team'),
    permissions: url.choices('access', SYSTEM_ROLES),
    ...(status && STATUS_FILTERS[status]),
    page: pageIn(url),
  };
  const members = useLive(membersQuery(filter), { keepsPrevious: true });
  const close = (): void => url.go(paths.members, { replace: true });

  return (
    <>
      <PageHeader title={t('Members')} />
      <Toolbar
        actions={
          <>
            <Button icon={FileUp} onClick={() => url.go(pathOf(IMPORT))}>
              {t('Import')}
            </Button>
            <NewButton onClick={() => url.go(pathOf(CREATE))}>{t('Invite')}</NewButton>
          </>
        }
      >
        <FacetFilter
          facets={[
            { name: 'status', title: t('Status'), options: STATUS_OPTIONS },
            { name: 'access', title: t('Access'), options: ACCESS_OPTIONS, isMultiple: true },
            { name: 'team', title: t('Team'), options: named(teams), isMultiple: true },
            { name: 'role', title: t('Job role'), options: named(roles) },
          ]}
        />
        <FindBox />
      </Toolbar>
      <PageBody>
        <LiveTable
          label={t('Members')}
          from={members}
          pageSize={MEMBERS_PAGE_SIZE}
          columns={columnsWith(url)}
          onRowClick={({ id }) => url.go(pathOf(id))}
          empty={<NoMatches icon={UserRoundSearch} title={t('Nobody matches')} />}
        />
      </PageBody>
      {openId === CREATE && (
        <InviteDrawer
          onClose={close}
          onInvited={(member) => {
            setInvited(member);
            close();
          }}
        />
      )}
      {openId === IMPORT && <ImportDrawer onClose={close} />}
      {openId && ![CREATE, IMPORT].includes(openId) && (
        <MemberDrawer key={openId} id={openId.toLowerCase()} onClose={close} />
      )}
      {invited && <InvitationLink invited={invited} onClose={() => setInvited(undefined)} />}
    </>
  );
}
