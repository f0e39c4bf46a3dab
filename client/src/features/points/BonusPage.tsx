import { Gift } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  firstDayOf,
  formatDay,
  formatMonth,
  isMonth,
  monthOf,
  shiftMonth,
  weekOf,
} from '@contract/dates';
import { t } from '@contract/message-text';
import { formatMoney } from '@contract/numbers';
import { isAdmin } from '@contract/people';
import { weeksOfPeriod } from '@contract/points';
import { exportOf } from '@/lib/files/use-export';
import { useApi, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { confirm } from '@/ui/Confirmation';
import { ExportButton } from '@/ui/ExportButton';
import { MonthSwitcher } from '@/ui/MonthSwitcher';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { EmptyState, Loaded, Notice } from '@/ui/States';
import { AwaitingHours } from './AwaitingHours';
import { type Bonus, PoolModal } from './BonusModals';
import { BonusShares } from './BonusShares';
import { PointHistory } from './PointHistory';
import { bonusQuery } from './queries';

const amountOf = ({ shares }: Bonus, memberId: string): number =>
  shares.find(({ id }) => id === memberId)?.amount ?? 0;

/** Why this member cannot approve it yet. */
function whyCannotApprove(bonus: Bonus, memberId: string): string | undefined {
  const lastDay = weekOf(weeksOfPeriod('MONTH', firstDayOf(bonus.month)).end_date).end_date;
  if (bonus.is_month_open)
    return t("It can be approved once the month's last week is posted, after {day}.", {
      day: formatDay(lastDay),
    });
  if (bonus.awaiting.length > 0)
    return t("It can be approved once the month's hours are confirmed or declined.");
  if (bonus.is_outdated)
    return t('The points have changed since, so an admin must propose it again.');
  if (bonus.changed_by?.id !== memberId) return undefined;
  if (bonus.needs_second_person) return t('Another admin or an exec must approve it.');
  if (bonus.has_lost_second_person)
    return t(
      'There was another admin or an exec to approve it. If they have left, propose it again.',
    );
  if (amountOf(bonus, memberId) > (bonus.author_limit ?? 0))
    return t(
      'You can approve at most {amount} for yourself, your part by points. Give the rest to others first.',
      { amount: formatMoney(bonus.author_limit ?? 0) },
    );
  return undefined;
}

function BonusStatus({ bonus }: { bonus: Bonus }): ReactNode {
  const { approved_by, changed_by, is_self_approved, author_limit } = bonus;
  const pool = formatMoney(bonus.pool);
  const obstacle = whyCannotApprove(bonus, useStudio().me.id);
  if (approved_by)
    return (
      <Notice tone="success">
        {t('{name} approved this pool of {pool}.', { name: approved_by.name, pool })}
        {is_self_approved &&
          ` ${t('They also proposed it: the studio had no other admin or exec.')}`}
      </Notice>
    );
  return (
    <Notice tone={bonus.is_outdated || bonus.awaiting.length > 0 ? 'warning' : 'info'}>
      {changed_by
        ? t('A proposal for {pool}, last changed by {name}.', { pool, name: changed_by.name })
        : t('A proposal for {pool}.', { pool })}{' '}
      {obstacle ??
        (!!author_limit &&
          t(
            'With no second person to approve it, its author gets at most their part by points, {amount}.',
            { amount: formatMoney(author_limit) },
          ))}
    </Notice>
  );
}

export default function BonusPage(): ReactNode {
  const url = useUrlState();
  const api = useApi();
  const { me, today } = useStudio();
  const month = url.valid('month', isMonth) ?? shiftMonth(monthOf(today), -1);
  const loaded = useLive(bonusQuery(month));
  const bonus = loaded.data?.data[0];
  const [isProposing, setIsProposing] = useState(false);

  const approve = async ({ id, version, pool, changed_by }: Bonus): Promise<void> => {
    const message = [
      t('Each member is told their share of {pool}. It cannot be changed afterwards.', {
        pool: formatMoney(pool),
      }),
      changed_by?.id === me.id ? t('It will say that its author approved it.') : '',
    ].join(' ');
    const title = t('Approve the bonus for {month}?', { month: formatMonth(month) });
    if (await confirm({ title, message, yes: t('Approve') }))
      await api.post('/v1/member-bonuses/{id}/approve', { id, body: { expected: { version } } });
  };
  const actions = bonus?.approved_by ? (
    <ExportButton request={exportOf('/v1/member-bonuses/{id}/export', { id: bonus.id })} />
  ) : (
    bonus && (
      <>
        {isAdmin(me) && <Button onClick={() => setIsProposing(true)}>{t('Propose again')}</Button>}
        {!whyCannotApprove(bonus, me.id) && (
          <Button variant="primary" action={() => approve(bonus)}>
            {t('Approve')}
          </Button>
        )}
      </>
    )
  );

  return (
    <>
      <PageHeader title={t('Member Bonus')} />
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
                <BonusStatus bonus={bonus} />
                <AwaitingHours bonus={bonus} />
                <BonusShares bonus={bonus} />
              </div>
            ) : (
              <EmptyState
                icon={Gift}
                title={t('No bonus for {month}', { month: formatMonth(month) })}
                hint={t(
                  "An admin names a pool, and it is shared in proportion to the month's points.",
                )}
              >
                {isAdmin(me) && month <= monthOf(today) && (
                  <Button variant="primary" onClick={() => setIsProposing(true)}>
                    {t('Propose a bonus')}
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
