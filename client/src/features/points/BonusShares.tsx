import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { formatMoney, formatNumber, sumOf } from '@contract/numbers';
import { isAdmin } from '@contract/people';
import { sharePercent } from '@contract/points';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { PersonName } from '@/ui/Avatar';
import { Button, IconButton } from '@/ui/Button';
import { Progress } from '@/ui/Progress';
import { Table } from '@/ui/Table';
import type { TableColumn } from '@/ui/table-parts';
import { type Bonus, type BonusShare, ShareModal } from './BonusModals';
import { formatPoints } from './format-points';
import './Points.css';

const PAGE_SIZE = 50;

function ShareOwner({ share }: { share: BonusShare }): ReactNode {
  return (
    <>
      <div className="ranked-name title-cell-name row">
        <Link href={useUrlState().hrefWith({ history: share.id })}>
          <PersonName person={share} />
        </Link>
      </div>
      {share.reason && (
        <p className="plain-text muted small">
          {t('Adjusted: {reason}', { reason: share.reason })}
        </p>
      )}
    </>
  );
}

const columnsOf = ({ pool }: Bonus): TableColumn<BonusShare>[] => [
  { header: t('Member'), sortField: 'name', cell: (share) => <ShareOwner share={share} /> },
  {
    header: t('Share of the pool'),
    isWideOnly: true,
    cell: ({ name, amount }) => (
      <div className="row">
        <Progress label={t('Share of {name}', { name })} tone="brand" done={amount} total={pool} />
        <span className="beside-bar muted small">
          {formatNumber(sharePercent(amount, pool) ?? 0)}%
        </span>
      </div>
    ),
  },
  {
    header: t('Points'),
    sortField: 'points',
    width: 100,
    isNumeric: true,
    isWideOnly: true,
    cell: ({ points }) => formatPoints(points),
  },
  {
    header: t('Bonus'),
    sortField: 'amount',
    width: 130,
    isNumeric: true,
    cell: ({ amount }) => formatMoney(amount),
  },
];

export function BonusShares({ bonus }: { bonus: Bonus }): ReactNode {
  const { me } = useStudio();
  const { shares } = bonus;
  const mayAdjust = isAdmin(me) && !bonus.approved_by;
  const [editing, setEditing] = useState<{ id?: string }>();
  const action: TableColumn<BonusShare> = {
    header: t({ context: 'narrow column', template: 'Adjust' }),
    width: 64,
    cell: ({ id, name }) =>
      id !== me.id && (
        <IconButton
          icon={Pencil}
          label={t("Adjust {name}'s share", { name })}
          onClick={() => setEditing({ id })}
        />
      ),
  };
  return (
    <>
      <Table
        label={t('Shares')}
        page={{ data: shares }}
        pageSize={PAGE_SIZE}
        columns={[...columnsOf(bonus), ...(mayAdjust ? [action] : [])]}
      />
      <div className="row row-wrap">
        {mayAdjust && (
          <Button variant="ghost" icon={Plus} onClick={() => setEditing({})}>
            {t('Add a share')}
          </Button>
        )}
        <span className="muted small push-right">
          {t(
            '{shares, plural, one {# share} other {# shares}} · {points, plural, one {# point} other {# points}} · {amount} in all',
            {
              shares: shares.length,
              points: sumOf(shares.map(({ points }) => points)),
              amount: formatMoney(sumOf(shares.map(({ amount }) => amount))),
            },
          )}
        </span>
      </div>
      {editing && (
        <ShareModal
          bonus={bonus}
          share={shares.find(({ id }) => id === editing.id)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
