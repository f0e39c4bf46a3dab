import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatShortDay } from '@contract/dates';
import { periodOf } from '@contract/kpis';
import { kpiPath } from '@contract/pages';
import { t } from '@contract/message-text';
import { Attainment } from '@/features/kpis/Figures';
import { LogValueButton } from '@/features/kpis/LogValueButton';
import { dueKpisQuery } from '@/features/kpis/queries';
import type { Person } from '@/lib/api/types';
import { usePaged } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded } from '@/ui/States';

/** Running KPIs, with those short of their target first. Absent for someone who has none. */
export function KpisPanel({ member }: { member: Person }): ReactNode {
  const url = useUrlState();
  const { me, today } = useStudio();
  const kpis = usePaged(dueKpisQuery(member.id, today));
  const page = member.id === me.id ? paths.workspace : paths.member(member.id);
  const lines = (kpis.data?.data ?? []).flatMap((kpi) => {
    const figures = kpi.progress.find((each) => each.member.id === member.id);
    return figures ? { kpi, figures, isReached: (figures.value ?? 0) >= kpi.value } : [];
  });
  if (lines.length === 0 && !kpis.error) return null;

  return (
    <section className="panel" aria-label={t('KPIs due')}>
      <h2>{t('KPIs due')}</h2>
      <Loaded from={kpis}>
        {() =>
          lines
            .toSorted((a, b) => Number(a.isReached) - Number(b.isReached))
            .map(({ kpi, figures }) => (
              <div key={kpi.id} className="row">
                <Link href={url.keeping(page + kpiPath(kpi.id))} className="week-entry">
                  <span className="row">
                    <span className="week-entry-name quiet-link truncate">{kpi.name}</span>
                    <span className="time muted small">
                      {t('by {day}', {
                        day: formatShortDay(periodOf(kpi.frequency, today).end_date),
                      })}
                    </span>
                  </span>
                  <Attainment label={kpi.name} figures={figures} target={kpi.value} />
                </Link>
                <LogValueButton kpi={kpi} member={member} />
              </div>
            ))
        }
      </Loaded>
      <ShowMore list={kpis} />
    </section>
  );
}
