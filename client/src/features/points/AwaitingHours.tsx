import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { firstDayOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { isExec } from '@contract/people';
import { reportPath, weeksOfPeriod } from '@contract/points';
import { formatHours } from '@/lib/format';
import { useStudio } from '@/lib/studio';
import { PersonName } from '@/ui/Avatar';
import type { Bonus } from './BonusModals';
import './Points.css';

/** The unconfirmed hours that block the month's bonus. */
export function AwaitingHours({ bonus: { awaiting, month } }: { bonus: Bonus }): ReactNode {
  const { me } = useStudio();
  if (awaiting.length === 0) return null;
  const date = weeksOfPeriod('MONTH', firstDayOf(month)).start_date;
  return (
    <section className="panel" aria-label={t('Hours that await confirmation')}>
      <div className="row row-wrap">
        <h2>{t('Hours that await confirmation')}</h2>
        <Link className="button push-right" href="/workspace">
          {t('Open my list')}
        </Link>
      </div>
      {!isExec(me) && (
        <p className="muted small">
          {t("Their project's leads, their team leader and execs find them in their workspace.")}
        </p>
      )}
      <ul className="figure-list">
        {awaiting.map(({ member, shares, hours }) => (
          <li key={member.id}>
            <Link
              className="row"
              href={`${reportPath(member.id)}?period=MONTH&date=${date}&figure=unconfirmed`}
            >
              <PersonName person={member} />
              <span className="muted small push-right">
                {t('{count, plural, one {# record} other {# records}}', { count: shares })}
              </span>
              <span className="share-hours">{formatHours(hours)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
