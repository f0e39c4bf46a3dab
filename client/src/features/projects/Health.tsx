import { BugIcon, Hourglass, type LucideIcon, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { paths } from '@/lib/paths';
import { Chip, type Tone } from '@/ui/Chip';
import { Progress } from '@/ui/Progress';
import './Health.css';

const SHORT_RUNWAY_WEEKS = 4;

/** Each figure opens the records behind it. */
export function Health({ of }: { of: Schemas['ProjectHealth'] | undefined }): ReactNode {
  if (!of) return null;
  const {
    id,
    total_tasks,
    completed_tasks,
    open_blockers,
    overdue_tasks,
    overdue_bugs,
    runway_weeks,
  } = of;
  const mark = (
    href: string,
    tone: Tone,
    icon: LucideIcon,
    figure: number | string,
    words: string,
  ): ReactNode => (
    <Link href={href} aria-label={words}>
      <Chip tone={tone} icon={icon} title={words}>
        {figure}
      </Chip>
    </Link>
  );
  return (
    <div className="health row row-wrap">
      {total_tasks === 0 ? (
        <span className="muted">{t('Nothing planned')}</span>
      ) : (
        <Link
          href={paths.project(id)}
          className="row week-progress"
          title={t("This week's tasks completed")}
        >
          <Progress label={t('This week')} done={completed_tasks} total={total_tasks} />
          <span className="muted small">
            {completed_tasks}/{total_tasks}
          </span>
        </Link>
      )}
      {open_blockers > 0 &&
        mark(
          paths.project(id, 'blockers'),
          'danger',
          OctagonAlert,
          open_blockers,
          t('{count, plural, one {# open blocker} other {# open blockers}}', {
            count: open_blockers,
          }),
        )}
      {overdue_tasks > 0 &&
        mark(
          `${paths.project(id)}?week=all&progress=OVERDUE`,
          'warning',
          TriangleAlert,
          overdue_tasks,
          t('{count, plural, one {# overdue task} other {# overdue tasks}}', {
            count: overdue_tasks,
          }),
        )}
      {overdue_bugs > 0 &&
        mark(
          `${paths.project(id, 'bugs')}&progress=OVERDUE`,
          'warning',
          BugIcon,
          overdue_bugs,
          t('{count, plural, one {# overdue bug} other {# overdue bugs}}', { count: overdue_bugs }),
        )}
      {runway_weeks !== null &&
        mark(
          paths.project(id, 'resources'),
          runway_weeks < SHORT_RUNWAY_WEEKS ? 'danger' : 'neutral',
          Hourglass,
          t('{weeks}w', { weeks: runway_weeks }),
          t('Credits for {count, plural, one {# more week} other {# more weeks}}', {
            count: runway_weeks,
          }),
        )}
    </div>
  );
}
