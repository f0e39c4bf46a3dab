import { Link } from 'wouter';
import type { Page } from '@/lib/api/types';
import type { UrlState } from '@/lib/url-state';
import { PersonName } from '@/ui/Avatar';
import { Progress } from '@/ui/Progress';
import type { TableColumn } from '@/ui/Table';
import type { Player } from './queries';
import { Streak } from './Streak';

export function playerColumns(url: UrlState, { data }: Page<Player>): TableColumn<Player>[] {
  const most = Math.max(...data.map(({ points }) => points));
  return [
    { header: 'Rank', width: 64, cell: ({ rank }) => rank },
    {
      header: 'Member',
      cell: (player) =>
        player.is_open ? (
          <Link href={url.hrefWith({ history: player.id })} className="title-cell-name">
            <PersonName person={player} />
          </Link>
        ) : (
          <PersonName person={player} />
        ),
    },
    {
      header: 'Against the first',
      isWideOnly: true,
      cell: ({ name, points }) => (
        <div className="row">
          <Progress
            label={`Points of ${name}`}
            tone="brand"
            done={Math.max(0, points)}
            total={most}
          />
        </div>
      ),
    },
    {
      header: 'Streak',
      width: 100,
      isWideOnly: true,
      cell: ({ multiplier }) => <Streak multiplier={multiplier} />,
    },
    { header: 'Points', width: 90, isNumeric: true, cell: ({ points }) => points.toFixed(2) },
  ];
}
