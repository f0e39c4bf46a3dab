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
import { tJsx } from '@/lib/t-jsx';
import { useUrlState } from '@/lib/url-state';
import { Progress } from '@/ui/Progress';
import { balancesQuery } from './queries';
import { formatAmount, REQUEST_TONES } from './request-words';
import { useStudioCalendar } from './use-calendars';
import { withDecimalMark } from '@contract/numbers';

type QuotaParts = { left: ReactNode; whole: string; muted: (text: ReactNode) => ReactNode };

interface QuotaCardProps {
  type: RequestType;
  title: string;
  left: number | undefined;
  whole: number;
  sentenceOf: (parts: QuotaParts) => ReactNode;
  note?: string;
  href: string;
}

function QuotaCard({
  type,
  title,
  left,
  whole,
  sentenceOf,
  note,
  href,
}: QuotaCardProps): ReactNode {
  return (
    <Link href={href} className="quota-card framed">
      <span className="muted truncate">
        {title}
        {note && <span className="wide-only"> · {note}</span>}
      </span>
      <span>
        {sentenceOf({
          left: <strong>{left === undefined ? '–' : withDecimalMark(left)}</strong>,
          whole: formatAmount(type, whole),
          muted: (text) => <span className="muted">{text}</span>,
        })}
      </span>
      <span className="row">
        <Progress
          label={t('{quota} left', { quota: title })}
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
  const leftInWeek = (parts: QuotaParts): ReactNode =>
    date === today
      ? tJsx('{left} <muted>of {whole} left this week</muted>', parts)
      : tJsx('{left} <muted>of {whole} left in the week of {day}</muted>', {
          ...parts,
          day: formatShortDay(date),
        });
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
        sentenceOf={(parts) =>
          tJsx('{left} <muted>of {whole} left in {year}</muted>', { ...parts, year: yearOf(date) })
        }
        note={
          balance &&
          t('up to {days} more in {month}', { days: balance.day_off, month: formatMonth(month) })
        }
      />
      <QuotaCard
        {...own('WFH')}
        title={t('Work from home')}
        left={balance?.wfh}
        whole={terms.wfh_per_week}
        sentenceOf={leftInWeek}
      />
      <QuotaCard
        {...own('TIME_OFF')}
        title={t('Time off')}
        left={balance?.time_off}
        whole={terms.time_off_per_week}
        sentenceOf={leftInWeek}
      />
    </section>
  );
}
