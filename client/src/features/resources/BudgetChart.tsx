import type { ReactNode } from 'react';
import { formatShortDay } from '@contract/dates';
import { t } from '@contract/message-text';
import { useProject } from '@/features/projects/project-context';
import { formatHours } from '@/lib/format';
import { useLive } from '@/lib/live/hooks';
import { useUrlState } from '@/lib/url-state';
import { Chart } from '@/ui/chart/Chart';
import { Loaded, Skeleton } from '@/ui/States';
import { budgetQuery } from './queries';

/** The whole project, of which the grid shows a few weeks. Picking a week moves the grid there. */
export function BudgetChart(): ReactNode {
  const url = useUrlState();
  return (
    <section className="panel">
      <h2>{t('Hours by week')}</h2>
      <Loaded
        from={useLive(budgetQuery(useProject().project.id))}
        skeleton={<Skeleton rows={1} height={220} />}
      >
        {({ data: weeks }) =>
          weeks.some(({ hours, allocated_hours }) => hours > 0 || allocated_hours > 0) ? (
            <Chart
              label={t('Allocated hours against the time budget')}
              axis={t('Week')}
              categories={weeks.map(({ week_time_id }) => formatShortDay(week_time_id))}
              format={formatHours}
              onPick={(index) => url.set({ from: weeks[index]?.week_time_id ?? null })}
              series={[
                {
                  label: t('Allocated'),
                  shape: 'bar',
                  tone: 'brand',
                  values: weeks.map(({ allocated_hours }) => allocated_hours || null),
                },
                {
                  label: t('Time budget'),
                  shape: 'line',
                  tone: 'warning',
                  values: weeks.map(({ hours }) => hours || null),
                },
              ]}
            />
          ) : (
            <p className="muted">{t("No hours are planned in the project's weeks yet.")}</p>
          )
        }
      </Loaded>
    </section>
  );
}
