import { Gift } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  type Day,
  firstDayOf,
  formatDay,
  formatMonth,
  isMonth,
  type Month,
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
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { confirm } from '@/ui/Confirmation';
import { ExportButton } from '@/ui/ExportButton';
import { MonthSwitcher } from '@/ui/MonthSwitcher';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { EmptyState, Loaded, Notice } from '@/ui/States';
import { type Bonus, PoolModal } from './BonusModals';
import { BonusShares } from './BonusShares';
import { PointHistory } from './PointHistory';
import { bonusQuery } from './queries';

/** Says so while a month can still earn points. */
function unfinishedNote(month: Month, today: Day): string | undefined {
  const lastDay = weekOf(weeksOfPeriod('MONTH', firstDayOf(month)).end_date).end_date;
  if (lastDay >= today)
    return `The month's last week is not posted until after ${formatDay(lastDay)}.`;
}

function Standing({
  bonus: { month, pool, approved_by, is_outdated },
}: {
  bonus: Bonus;
}): ReactNode {
  const unfinished = unfinishedNote(month, useStudio().today);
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
    <Notice tone={unfinished ? 'warning' : 'info'}>
      A proposal for {formatMoney(pool)}. {unfinished}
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
    const unfinished = unfinishedNote(month, today);
    const message = [
      `Each member is told their share of ${formatMoney(pool)}. It cannot be changed afterwards.`,
      unfinished && `${unfinished} Points posted from now on will earn no share.`,
    ].join(' ');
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
                <BonusShares bonus={bonus} />
              </div>
            ) : (
              <EmptyState
                icon={Gift}
                title={`No bonus for ${formatMonth(month)}`}
                hint="Name a pool, and it is shared in proportion to the month's points."
              >
                {month <= monthOf(today) && (
                  <Button variant="primary" onClick={() => setIsProposing(true)}>
                    Propose a bonus
                  </Button>
                )}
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
