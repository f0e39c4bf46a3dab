import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { formatMonth } from '@contract/dates';
import { kpiPath } from '@contract/pages';
import { t } from '@contract/message-text';
import { formatMoney } from '@contract/numbers';
import { reportPath } from '@contract/points';
import { capitalised } from '@contract/text';
import { Attainment } from '@/features/kpis/Figures';
import { ownBonusesQuery } from '@/features/points/queries';
import { useLive } from '@/lib/live/hooks';
import type { Report } from './queries';

export function PeriodKpis({ report: { kpis, member } }: { report: Report }): ReactNode {
  const [period] = useSearchParams();
  const search = new URLSearchParams({
    ...Object.fromEntries(period),
    pane: 'report',
    of: member.id,
  });
  if (kpis.length === 0) return null;
  return (
    <section className="panel" aria-label={t('KPIs')}>
      <h2>{t('KPIs')}</h2>
      <ul className="figure-list">
        {kpis.map((kpi) => (
          <li key={kpi.id}>
            <Link
              className="report-kpi row"
              href={`${reportPath(member.id)}${kpiPath(kpi.id)}?${search}`}
            >
              <span className="truncate">{kpi.name}</span>
              <Attainment label={kpi.name} figures={kpi} target={kpi.kpi_target} />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function OwnBonuses(): ReactNode {
  const bonuses = useLive(ownBonusesQuery).data?.data ?? [];
  if (bonuses.length === 0) return null;
  return (
    <section className="panel">
      <h2>{t('My bonus')}</h2>
      <ul className="figure-list">
        {bonuses.map(({ id, month, points, amount, is_self_approved }) => (
          <li key={id} className="row">
            {capitalised(formatMonth(month))}
            <span className="muted small">
              {t('{count, plural, one {# point} other {# points}}', { count: points })}
              {is_self_approved && ` · ${t('approved by its author')}`}
            </span>
            <strong className="push-right">{formatMoney(amount)}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}
