import {
  formatMonth,
  formatShortDay,
  mondayOf,
  type Month,
  monthOf,
  yearOf,
} from '@contract/dates';
import type { RequestType } from '@contract/time-requests';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Progress } from '@/ui/Progress';
import { balancesQuery } from './queries';
import { formatAmount, REQUEST_TONES } from './request-words';
import { useStudioCalendar } from './use-calendars';

interface QuotaCardProps {
  type: RequestType;
  title: string;
  left: number | undefined;
  whole: number;
  period: string;
  note?: string;
  href: string;
}

function QuotaCard({ type, title, left, whole, period, note, href }: QuotaCardProps): ReactNode {
  return (
    <Link href={href} className="quota-card framed">
      <span className="muted truncate">
        {title}
        {note && <span className="wide-only"> · {note}</span>}
      </span>
      <span>
        <strong>{left ?? '–'}</strong>{' '}
        <span className="muted">
          of {formatAmount(type, whole)} left {period}
        </span>
      </span>
      <span className="row">
        <Progress
          label={`${title} left`}
          tone={REQUEST_TONES[type]}
          done={left ?? 0}
          total={whole}
        />
      </span>
    </Link>
  );
}

/** What the signed-in member has left today, or on the first Monday of another month. */
export function QuotaCards({ month }: { month: Month }): ReactNode {
  const { me, today } = useStudio();
  const url = useUrlState();
  const date = month === monthOf(today) ? today : mondayOf(`${month}-07`);
  const balance = useLive(balancesQuery(me.id, [date])).data?.get(date);
  const terms = useStudioCalendar().termsOn(date);
  const week = date === today ? 'this week' : `in the week of ${formatShortDay(date)}`;
  const own = (type: RequestType): Pick<QuotaCardProps, 'type' | 'href'> => ({
    type,
    href: url.hrefWith({ view: 'requests', status: 'ALL', member: me.id, type }),
  });

  return (
    <section className="quota-cards" aria-label={t('My quotas')}>
      <QuotaCard
        type="DAY_OFF"
        href={url.hrefWith({ balance: me.id, year: String(yearOf(date)) })}
        title={t('Day off')}
        left={balance?.day_off_year}
        whole={balance?.day_off_allowance ?? terms.day_off_per_year}
        period={`in ${yearOf(date)}`}
        note={balance && `up to ${balance.day_off} more in ${formatMonth(month)}`}
      />
      <QuotaCard
        {...own('WFH')}
        title={t('Work from home')}
        left={balance?.wfh}
        whole={terms.wfh_per_week}
        period={week}
      />
      <QuotaCard
        {...own('TIME_OFF')}
        title={t('Time off')}
        left={balance?.time_off}
        whole={terms.time_off_per_week}
        period={week}
      />
    </section>
  );
}
