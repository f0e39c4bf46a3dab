import { Gift, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import {
  firstDayOf,
  formatDay,
  formatMonth,
  isMonth,
  monthOf,
  shiftMonth,
  weekOf,
} from '@contract/dates';
import { formatMoney } from '@contract/numbers';
import { weeksOfPeriod } from '@contract/points';
import { byId, dataOf } from '@/lib/api/client';
import { useApi, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toastError } from '@/lib/toasts';
import { pageIn, useUrlState } from '@/lib/url-state';
import { PersonName } from '@/ui/Avatar';
import { Button, IconButton } from '@/ui/Button';
import { confirm } from '@/ui/Confirmation';
import { ExportButton } from '@/ui/ExportButton';
import { MonthSwitcher } from '@/ui/MonthSwitcher';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { EmptyState, Loaded, Notice } from '@/ui/States';
import { Table, type TableColumn } from '@/ui/Table';
import { type Bonus, type BonusShare, PoolModal, ShareModal } from './BonusModals';
import { PointHistory } from './PointHistory';
import { bonusQuery } from './queries';

const PAGE_SIZE = 50;

function Shares({ bonus }: { bonus: Bonus }): ReactNode {
  const url = useUrlState();
  const [adjusted, setAdjusted] = useState<BonusShare>();
  const start = (pageIn(url) - 1) * PAGE_SIZE;
  const action: TableColumn<BonusShare> = {
    header: 'Adjust',
    width: 72,
    cell: (share) => (
      <IconButton
        icon={Pencil}
        label={`Adjust ${share.name}'s share`}
        onClick={() => setAdjusted(share)}
      />
    ),
  };
  const columns: TableColumn<BonusShare>[] = [
    {
      header: 'Member',
      cell: (share) => (
        <Link href={url.hrefWith({ history: share.id })} className="title-cell-name">
          <PersonName person={share} />
        </Link>
      ),
    },
    { header: 'Adjusted because', isWideOnly: true, cell: ({ reason }) => reason },
    {
      header: 'Points',
      width: 100,
      isNumeric: true,
      isWideOnly: true,
      cell: ({ points }) => points.toFixed(2),
    },
    { header: 'Bonus', width: 130, isNumeric: true, cell: ({ amount }) => formatMoney(amount) },
    ...(bonus.approved_by ? [] : [action]),
  ];
  return (
    <>
      <Table
        label="Shares"
        page={{ data: bonus.shares.slice(start, start + PAGE_SIZE), total: bonus.shares.length }}
        pageSize={PAGE_SIZE}
        columns={columns}
      />
      {adjusted && (
        <ShareModal bonus={bonus} share={adjusted} onClose={() => setAdjusted(undefined)} />
      )}
    </>
  );
}

function Standing({
  bonus: { month, pool, approved_by, is_outdated },
}: {
  bonus: Bonus;
}): ReactNode {
  const lastDay = weekOf(weeksOfPeriod('MONTH', firstDayOf(month)).end_date).end_date;
  const isOver = lastDay < useStudio().today;
  if (approved_by)
    return (
      <Notice tone="success">
        {approved_by.name} approved this pool of {formatMoney(pool)}.
      </Notice>
    );
  if (is_outdated)
    return (
      <Notice tone="warning">
        The points have changed since this was proposed. Propose it again.
      </Notice>
    );
  return (
    <Notice tone={isOver ? 'info' : 'warning'}>
      A proposal for {formatMoney(pool)}.
      {!isOver && ` The month's last week is not posted until after ${formatDay(lastDay)}.`}
    </Notice>
  );
}

export default function BonusPage(): ReactNode {
  const url = useUrlState();
  const api = useApi();
  const { today } = useStudio();
  const month = url.valid('month', isMonth) ?? shiftMonth(monthOf(today), -1);
  const loaded = useLive(bonusQuery(month));
  const bonus = loaded.data?.data[0];
  const [isProposing, setIsProposing] = useState(false);

  const approve = async ({ id, version, pool }: Bonus): Promise<void> => {
    const message = `Each member is told their share of ${formatMoney(pool)}. It cannot be changed afterwards.`;
    if (
      await confirm({
        title: `Approve the bonus for ${formatMonth(month)}?`,
        message,
        yes: 'Approve',
        no: 'Cancel',
      })
    )
      await dataOf(
        api.POST('/v1/member-bonuses/{id}/approve', {
          ...byId(id),
          body: { expected: { version } },
        }),
      );
  };
  const actions = bonus?.approved_by ? (
    <ExportButton
      request={() =>
        api.GET('/v1/member-bonuses/{id}/export', { ...byId(bonus.id), parseAs: 'blob' })
      }
    />
  ) : (
    bonus && (
      <>
        <Button onClick={() => setIsProposing(true)}>Propose again</Button>
        <Button
          variant="primary"
          disabled={bonus.is_outdated}
          onClick={() => void approve(bonus).catch(toastError)}
        >
          Approve
        </Button>
      </>
    )
  );

  return (
    <>
      <PageHeader title="Member Bonus" />
      <Toolbar actions={actions}>
        <MonthSwitcher
          value={month}
          onChange={(chosen) => url.set({ month: chosen, page: null })}
        />
      </Toolbar>
      <PageBody>
        <Loaded from={loaded}>
          {() =>
            bonus ? (
              <div className="stack">
                <Standing bonus={bonus} />
                <Shares bonus={bonus} />
              </div>
            ) : (
              <EmptyState icon={Gift} title={`No bonus for ${formatMonth(month)}`}>
                <Button variant="primary" onClick={() => setIsProposing(true)}>
                  Propose a bonus
                </Button>
              </EmptyState>
            )
          }
        </Loaded>
      </PageBody>
      {isProposing && (
        <PoolModal month={month} bonus={bonus} onClose={() => setIsProposing(false)} />
      )}
      <PointHistory />
    </>
  );
}
