import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { formatNumber, sumOf } from '@contract/numbers';
import { RESOURCE_PATHS } from '@contract/pages';
import { formatPoints } from '@/features/points/format-points';
import { formatHours } from '@/lib/format';
import { useUrlState } from '@/lib/url-state';
import type { Report } from './queries';
import { recordsHref } from './RecordsDrawer';
import { Total } from '@/ui/Total';

export const plansHref = ({ member, weeks }: Report): string =>
  `${RESOURCE_PATHS.teammates}?${new URLSearchParams({ q: member.name, from: weeks[0]?.week_time_id ?? '' })}`;

const workCount = (tasks: number, bugs: number): string =>
  bugs > 0
    ? t(
        '{tasks, plural, one {# task} other {# tasks}}, {bugs, plural, one {# bug} other {# bugs}}',
        { tasks, bugs },
      )
    : t('{count, plural, one {# task} other {# tasks}}', { count: tasks });

export function Totals({ report }: { report: Report }): ReactNode {
  const url = useUrlState();
  const { weeks, on_time_percent, points } = report;
  const posted = weeks.filter((week) => week.points !== null).length;
  return (
    <div className="totals">
      <Total
        label={t('Allocated')}
        href={plansHref(report)}
        figure={formatHours(report.allocated_hours)}
        note={t('of {hours} capacity', {
          hours: formatHours(sumOf(weeks.map(({ capacity }) => capacity))),
        })}
      />
      <Total
        label={t('Planned')}
        href={recordsHref(url, 'planned')}
        figure={formatHours(report.planned_hours)}
        note={workCount(report.planned_tasks, report.planned_bugs)}
      />
      <Total
        label={t('Completed')}
        href={recordsHref(url, 'completed')}
        figure={formatHours(report.completed_hours)}
        note={workCount(report.completed_tasks, report.resolved_bugs)}
      />
      {report.unconfirmed_hours > 0 && (
        <Total
          label={t('Unconfirmed')}
          href={recordsHref(url, 'unconfirmed')}
          figure={formatHours(report.unconfirmed_hours)}
          note={t('Earn no points yet')}
        />
      )}
      <Total
        label={t('On time')}
        href={recordsHref(url, 'due')}
        figure={on_time_percent === null ? null : `${formatNumber(on_time_percent)}%`}
        note={
          on_time_percent === null
            ? t('Nothing was due')
            : t('{onTime} of {due} due', {
                onTime: report.on_time_hours,
                due: formatHours(report.due_hours),
              })
        }
      />
      <Total
        label={t('Bugs resolved')}
        href={recordsHref(url, 'bugs')}
        figure={String(report.resolved_bugs)}
      />
      <Total
        label={t('Points')}
        href={url.hrefWith({ history: report.member.id })}
        figure={points === null ? null : formatPoints(points)}
        note={
          points === null
            ? t('Posted after each week')
            : t('from {count, plural, one {# week} other {# weeks}}', { count: posted })
        }
      />
    </div>
  );
}
