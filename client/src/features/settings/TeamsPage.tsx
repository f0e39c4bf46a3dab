import { isAdmin } from '@contract/people';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Team } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { AvatarGroup, PersonName } from '@/ui/Avatar';
import type { TableColumn } from '@/ui/table-parts';
import { teamsQuery } from '../members/queries';
import { CataloguePage } from './CataloguePage';
import { TeamDrawer } from './TeamDrawer';

const COLUMNS: TableColumn<Team>[] = [
  {
    header: t('Leader'),
    isWideOnly: true,
    cell: ({ leader_id, members }) => {
      const leader = members.find(({ id }) => id === leader_id);
      return leader ? <PersonName person={leader} /> : <span className="muted">{t('None')}</span>;
    },
  },
  {
    header: t('Members'),
    cell: ({ members }) => (
      <span className="row">
        <AvatarGroup people={members} />
        <span className="muted">
          {members.length > 0
            ? t('{count, plural, one {# member} other {# members}}', { count: members.length })
            : t('None')}
        </span>
      </span>
    ),
  },
];

/** A leader who is no admin finds only their own teams here. */
export default function TeamsPage({ openId }: { openId?: string }): ReactNode {
  const { me } = useStudio();
  const teams = useLive(teamsQuery);
  const data = teams.data?.data.filter(({ leader_id }) => isAdmin(me) || leader_id === me.id);
  return (
    <CataloguePage
      title={isAdmin(me) ? t('Teams') : t('My teams')}
      kind="team"
      path={paths.teams}
      openId={openId}
      entries={{ ...teams, data }}
      columns={COLUMNS}
      EntryDrawer={TeamDrawer}
    />
  );
}
