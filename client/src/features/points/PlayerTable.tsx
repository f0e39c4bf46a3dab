import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import type { Page } from '@/lib/api/types';
import type { Loadable } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { PersonName } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { Progress } from '@/ui/Progress';
import { LiveTable } from '@/ui/Table';
import type { TableColumn } from '@/ui/table-parts';
import { formatPoints } from './format-points';
import { BOARD_PAGE_SIZE, type Player } from './queries';
import { Rank } from './Rank';
import { Streak } from './Streak';

function Name({ player }: { player: Player }): ReactNode {
  const url = useUrlState();
  const { me } = useStudio();
  const name = <PersonName person={player} />;
  return (
    <div className="ranked-name title-cell-name row">
      {player.is_open ? <Link href={url.hrefWith({ history: player.id })}>{name}</Link> : name}
      {player.id === me.id && <Chip tone="brand">{t('You')}</Chip>}
    </div>
  );
}

function Points({ player: { id, points, is_open } }: { player: Player }): ReactNode {
  const url = useUrlState();
  if (!is_open) return formatPoints(points);
  return (
    <Link className="figure-link" href={url.hrefWith({ history: id })}>
      {formatPoints(points)}
    </Link>
  );
}

const COLUMNS: TableColumn<Player>[] = [
  { header: t('Rank'), width: 60, cell: ({ rank, points }) => <Rank rank={rank} score={points} /> },
  { header: t('Member'), cell: (player) => <Name player={player} /> },
  {
    header: t('Against the first'),
    isWideOnly: true,
    cell: ({ name, points, top_points }) => (
      <div className="row">
        <Progress
          label={t('Points of {name}', { name })}
          tone="brand"
          done={Math.max(0, points)}
          total={top_points}
        />
      </div>
    ),
  },
  {
    header: t('Streak'),
    width: 100,
    isWideOnly: true,
    cell: ({ multiplier }) => <Streak multiplier={multiplier} />,
  },
  { header: t('Points'), width: 84, isNumeric: true, cell: (player) => <Points player={player} /> },
];

interface PlayerTableProps {
  label: string;
  from: Loadable<Page<Player>>;
  empty: ReactNode;
  action?: TableColumn<Player>;
}

export function PlayerTable({ action, ...table }: PlayerTableProps): ReactNode {
  return (
    <LiveTable
      {...table}
      pageSize={BOARD_PAGE_SIZE}
      columns={action ? [...COLUMNS, action] : COLUMNS}
    />
  );
}
