import { Link2, Plus, UserRoundSearch } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, Route } from 'wouter';
import { byId, dataOf } from '@/lib/api/client';
import type { Member } from '@/lib/api/types';
import { useApi, useLive } from '@/lib/live/hooks';
import { CREATE, paths } from '@/lib/paths';
import { toastError } from '@/lib/toasts';
import { pageIn, useUrlState } from '@/lib/url-state';
import { Avatar } from '@/ui/Avatar';
import { Button, IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { confirm } from '@/ui/Confirmation';
import { FacetFilter } from '@/ui/fields/FacetFilter';
import { named } from '@/ui/fields/Picker';
import { SearchBox } from '@/ui/fields/SearchBox';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { EmptyState, Loaded } from '@/ui/States';
import { Table, type TableColumn, TitleCell } from '@/ui/Table';
import { InvitationLink, type Invited } from './InvitationLink';
import { InviteDrawer } from './InviteDrawer';
import { jobRolesQuery, MEMBERS_PAGE_SIZE, membersQuery, teamsQuery } from './queries';

const namesOf = (items: { name: string }[]): ReactNode =>
  items.map(({ name }) => name).join(', ') || <span className="muted">None</span>;

function columnsWith(reinvite: (member: Member) => void): TableColumn<Member>[] {
  const statusOf = (member: Member): ReactNode => {
    if (member.status === 'Inactive') return <Chip>Deactivated</Chip>;
    if (!member.invitation_pending) return <Chip tone="success">Active</Chip>;
    return (
      <span className="row">
        <Chip tone="warning">Invited</Chip>
        <IconButton
          icon={Link2}
          label={`New invitation link for ${member.name}`}
          onClick={() => reinvite(member)}
        />
      </span>
    );
  };
  return [
    {
      header: 'Name',
      cell: (member) => (
        <TitleCell icon={<Avatar of={member} />} note={member.email}>
          <Link href={paths.member(member.id)} className="truncate">
            {member.name}
          </Link>
        </TitleCell>
      ),
    },
    {
      header: 'Access',
      width: 130,
      isWideOnly: true,
      cell: ({ permissions }) => (
        <Chip tone={permissions.includes('Admin') ? 'brand' : 'neutral'}>{permissions.at(-1)}</Chip>
      ),
    },
    { header: 'Job role', isWideOnly: true, cell: ({ roles }) => namesOf(roles) },
    { header: 'Team', isWideOnly: true, cell: ({ teams }) => namesOf(teams) },
    { header: 'Level', width: 110, isWideOnly: true, cell: ({ level }) => level },
    { header: 'Status', width: 124, cell: statusOf },
  ];
}

export default function MembersPage(): ReactNode {
  const api = useApi();
  const url = useUrlState();
  const [invited, setInvited] = useState<Invited>();
  const roles = useLive(jobRolesQuery).data?.data;
  const teams = useLive(teamsQuery).data?.data;
  const filter = {
    name: url.text('q'),
    role_id: url.ids('role')?.[0],
    team_ids: url.ids('team'),
    page: pageIn(url),
  };
  const members = useLive(membersQuery(filter), { keepsPrevious: true });

  const reinvite = async ({ id, name }: Member): Promise<void> => {
    const message = `The link that ${name} has now will stop working.`;
    if (
      !(await confirm({
        title: 'Make a new invitation link?',
        message,
        yes: 'Make a new link',
        no: 'Cancel',
      }))
    )
      return;
    await dataOf(api.POST('/v1/members/{id}/invitation', byId(id))).then(setInvited, toastError);
  };

  return (
    <>
      <PageHeader title="Members" />
      <Toolbar
        actions={
          <Button
            variant="primary"
            icon={Plus}
            onClick={() => url.go(`${paths.members}/${CREATE}`)}
          >
            Invite
          </Button>
        }
      >
        <SearchBox
          label="Search"
          value={filter.name}
          onChange={(q) => url.set({ q, page: null }, { replace: true })}
        />
        <FacetFilter
          facets={[
            { name: 'team', title: 'Team', options: named(teams), isMultiple: true },
            { name: 'role', title: 'Job role', options: named(roles) },
          ]}
        />
      </Toolbar>
      <PageBody>
        <Loaded from={members}>
          {(page) =>
            page.total > 0 ? (
              <Table
                label="Members"
                page={page}
                pageSize={MEMBERS_PAGE_SIZE}
                columns={columnsWith((member) => void reinvite(member))}
              />
            ) : (
              <EmptyState icon={UserRoundSearch} title="Nobody matches">
                <Button onClick={() => url.set({ q: null, role: null, team: null })}>
                  Clear filters
                </Button>
              </EmptyState>
            )
          }
        </Loaded>
      </PageBody>

      <Route path={`${paths.members}/${CREATE}`}>
        <InviteDrawer
          onClose={() => url.go(paths.members)}
          onInvited={(member) => {
            setInvited(member);
            url.go(paths.members, { replace: true });
          }}
        />
      </Route>
      {invited && <InvitationLink invited={invited} onClose={() => setInvited(undefined)} />}
    </>
  );
}
