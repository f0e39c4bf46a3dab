import { Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { firstDayOf, formatMonth, lastDayOf, type Month } from '@contract/dates';
import { t } from '@contract/message-text';
import { decidesTime } from '@contract/people';
import { useApi, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { tJsx } from '@/lib/t-jsx';
import { toast } from '@/lib/toasts';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { confirm } from '@/ui/Confirmation';
import { Instant } from '@/ui/Time';
import { lockedMonthsQuery } from '../members/queries';
import { requestCountQuery } from '../time-requests/queries';
import { capitalised } from '@contract/text';

/** Shows whether a month is locked, and lets HR lock or unlock it. */
export function MonthLock({ month }: { month: Month }): ReactNode {
  const { me, today } = useStudio();
  const api = useApi();
  const url = useUrlState();
  const locks = useLive(lockedMonthsQuery).data?.data;
  const span = { start_date: firstDayOf(month), end_date: lastDayOf(month) };
  const { data: pending } = useLive(requestCountQuery({ ...span, statuses: ['PENDING'] }));
  const lock = locks?.find((each) => each.month === month);
  const name = formatMonth(month);

  const lockMonth = async (): Promise<void> => {
    const effect = t('Its requests and figures will stay as they are, until someone unlocks it.');
    const message =
      today <= span.end_date
        ? `${t('{month} has not ended yet, and nobody will be able to ask for time in the rest of it.', { month: capitalised(name) })} ${effect}`
        : effect;
    if (!(await confirm({ title: t('Lock {month}?', { month: name }), message, yes: t('Lock') })))
      return;
    await api.post('/v1/locked-months', { body: { month } });
    toast(t('{month} has been locked.', { month: name }));
  };

  const unlock = async (id: string): Promise<void> => {
    const message = t(
      'Its requests and terms can then be changed. Unlocking itself moves no figure.',
    );
    if (
      !(await confirm({ title: t('Unlock {month}?', { month: name }), message, yes: t('Unlock') }))
    )
      return;
    await api.delete('/v1/locked-months/{id}', { id });
    toast(t('{month} has been unlocked.', { month: name }));
  };

  if (!locks || pending === undefined) return <div className="month-lock" />;
  if (lock) {
    return (
      <div className="month-lock row">
        <Lock className="muted" aria-hidden />
        <p>
          {tJsx('Locked by {name} at {time}', {
            name: lock.created_by.name,
            time: <Instant of={lock.created_at} />,
          })}
        </p>
        {decidesTime(me) && (
          <Button className="push-right" action={() => unlock(lock.id)}>
            {t('Unlock month')}
          </Button>
        )}
      </div>
    );
  }

  return (
    <div className="month-lock row">
      <LockOpen className="muted" aria-hidden />
      <p>
        {pending > 0
          ? t(
              'Not counted yet: {count, plural, one {# pending request} other {# pending requests}}.',
              { count: pending },
            )
          : t('Nothing is pending in this month.')}
      </p>
      {decidesTime(me) && pending > 0 && (
        <Link
          className="button push-right"
          href={url.hrefWith({ view: 'requests', from: 'dashboard', status: 'PENDING', in: month })}
        >
          {t({ context: 'pending requests', template: 'Review' })}
        </Link>
      )}
      {decidesTime(me) && pending === 0 && (
        <Button className="push-right" action={lockMonth}>
          {t('Lock month')}
        </Button>
      )}
    </div>
  );
}
