import { TASK_STATUS_LABELS } from '@contract/tasks';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t, textOf } from '@contract/message-text';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { Chip } from '@/ui/Chip';
import { Progress } from '@/ui/Progress';
import { Loaded, Skeleton } from '@/ui/States';
import { StatusIcon } from '@/ui/Status';
import { useProject } from './project-context';
import { taskSummaryQuery } from './queries';

export function ProjectProgress(): ReactNode {
  const { project } = useProject();
  const summary = useLive(taskSummaryQuery(project.id, useStudio().today));
  const allWeeks = `${paths.project(project.id)}?week=all`;

  return (
    <section className="panel">
      <h2>{t('Progress')}</h2>
      <Loaded from={summary} skeleton={<Skeleton rows={2} height={20} />}>
        {({ total, completed, overdue, statuses }) =>
          total === 0 ? (
            <p className="muted">{t('No tasks yet.')}</p>
          ) : (
            <>
              <div className="row">
                <Progress label={t('Tasks completed')} done={completed} total={total} />
                <Link href={`${allWeeks}&progress=DONE`} className="muted small">
                  {t('{completed} of {total, plural, one {# task} other {# tasks}} completed', {
                    completed,
                    total,
                  })}
                </Link>
              </div>
              <div className="status-counts row row-wrap">
                {statuses.map(({ status, total: count }) => (
                  <Link key={status} href={`${allWeeks}&view=list`} className="row">
                    <StatusIcon status={status} />
                    {textOf(TASK_STATUS_LABELS[status])} <span className="muted">{count}</span>
                  </Link>
                ))}
                {overdue > 0 && (
                  <Link href={`${allWeeks}&progress=OVERDUE`} className="row">
                    <Chip tone="danger" icon={TriangleAlert}>
                      {t('{count} overdue', { count: overdue })}
                    </Chip>
                  </Link>
                )}
              </div>
            </>
          )
        }
      </Loaded>
    </section>
  );
}
