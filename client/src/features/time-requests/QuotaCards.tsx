import type { RequestType } from '@contract/time-requests';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Progress } from '@/ui/Progress';
import { balancesQuery } from './queries';
import { formatAmount, REQUEST_TONES } from './request-words';

interface QuotaCardProps {
  type: RequestType;
  title: string;
  left: number | undefined;
  whole: number;
  period: string;
  href: string;
}

function QuotaCard({ type, title, left, whole, period, href }: QuotaCardProps): ReactNode {
  return (
    <Link href={href} className="quota-card">
      <span className="muted truncate">{title}</span>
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

/** What the signed-in member has left today. */
export function QuotaCards(): ReactNode {
  const { me, settings, today } = useStudio();
  const url = useUrlState();
  const balance = useLive(balancesQuery(me.id, [today])).data?.get(today);
  const own = (type: RequestType): Pick<QuotaCardProps, 'type' | 'href'> => ({
    type,
    href: url.hrefWith({ view: 'requests', status: 'ALL', member: me.id, type }),
  });

  return (
    <section className="quota-cards" aria-label="My quotas">
      <QuotaCard
        {...own('DAY_OFF')}
        title="Day off"
        left={balance?.day_off_year}
        whole={balance?.day_off_allowance ?? settings.day_off_per_year}
        period="this year"
      />
      <QuotaCard
        {...own('WFH')}
        title="Work from home"
        left={balance?.wfh}
        whole={settings.wfh_per_week}
        period="this week"
      />
      <QuotaCard
        {...own('TIME_OFF')}
        title="Time off"
        left={balance?.time_off}
        whole={settings.time_off_per_week}
        period="this week"
      />
    </section>
  );
}
