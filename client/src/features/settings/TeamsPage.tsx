import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Team } from '@/lib/api/types';
import { countOf } from '@/lib/format';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { pageIn, type UrlState, useUrlState } from '@/lib/url-state';
import { AvatarGroup, PersonName } from '@/ui/Avatar';
import { PageBody, PageHeader } from '@/ui/Page';
import { Loaded } from '@/ui/States';
import { Table, type TableColumn } from '@/ui/Table';
import { teamsQuery } from '../members/queries';
import { TeamDrawer } from './TeamDrawer';

const PAGE_SIZE = 20;
const pathOf = ({ id }: Team): string => `${paths.teams}/${id}`;

const columnsWith = (url: UrlState): TableColumn<Team>[] => [
  {
    header: 'Name',
    cell: (team) => (
      <Link href={url.keeping(pathOf(team))} className="title-cell-name">
        {team.name}
      </Link>
    ),
  },
  {
    header: 'Leader',
    isWideOnly: true,
    cell: ({ leader_id, members }) => {
      const leader = members.find(({ id }) => id === leader_id);
      return leader ? <PersonName person={leader} /> : <span className="muted">None</span>;
    },
  },
  {
    header: 'Members',
    cell: ({ members }) => (
      <span className="row">
        <AvatarGroup people={members} />
        <span className="muted">{countOf(members.length, 'member')}</span>
      </span>
    ),
  },
];

export default function TeamsPage({ openId }: { openId?: string }): ReactNode {
  const url = useUrlState();
  const teams = useLive(teamsQuery);
  const open = teams.data?.data.find(({ id }) => id === openId);
  const start = (pageIn(url) - 1) * PAGE_SIZE;

  return (
    <>
      <PageHeader title="Teams" />
      <PageBody>
        <Loaded from={teams}>
          {({ data, total }) => (
            <Table
              label="Teams"
              page={{ data: data.slice(start, start + PAGE_SIZE), total }}
              pageSize={PAGE_SIZE}
              columns={columnsWith(url)}
              onRowClick={(team) => url.go(pathOf(team))}
            />
          )}
        </Loaded>
      </PageBody>
      {open && (
        <TeamDrawer
          key={open.id}
          team={open}
          onClose={() => url.go(paths.teams, { replace: true })}
        />
      )}
    </>
  );
}
