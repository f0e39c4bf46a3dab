import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Day, isWeekId, weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { isOnTime, type ReportedRecords } from '@contract/points';
import { sumOf } from '@contract/numbers';
import { FigureGroups } from '@/features/points/FigureGroups';
import { type ShareHref, ShareList } from '@/features/points/ShareList';
import { projectOptionsQuery } from '@/features/projects/queries';
import { formatHours } from '@/lib/format';
import { useLive, usePaged } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { type UrlState, useUrlState } from '@/lib/url-state';
import { Drawer } from '@/ui/Drawer';
import { LoadedList } from '@/ui/LoadedList';
import { EmptyState } from '@/ui/States';
import { type RecordLine, type ReportFilter, reportRecordsQuery } from './queries';

const TITLES: Record<ReportedRecords, string> = {
  planned: t('Planned work'),
  completed: t('Completed work'),
  unconfirmed: t('Unconfirmed hours'),
  due: t('Work that was due'),
  bugs: t('Bugs resolved'),
};

const CLOSED = { figure: null, project: null, in: null };

/** Where a figure leads: all its records, or those of one project or week. */
export const recordsHref = (
  url: UrlState,
  figure: ReportedRecords,
  only: { project?: string; in?: Day } = {},
): string => url.hrefWith({ ...CLOSED, ...only, figure });

const hoursOf = (lines: RecordLine[]): string =>
  formatHours(sumOf(lines.map(({ record }) => record.hours)));

function totalOf(figure: ReportedRecords, lines: RecordLine[]): string {
  if (figure === 'bugs')
    return t('{count, plural, one {# bug} other {# bugs}}', { count: lines.length });
  if (figure === 'unconfirmed')
    return formatHours(sumOf(lines.map(({ record }) => record.hours - record.confirmed_hours)));
  if (figure !== 'due') return hoursOf(lines);
  const onTime = lines.filter(({ record }) => isOnTime(record));
  return t('{onTime} of {due} on time', { onTime: hoursOf(onTime), due: hoursOf(lines) });
}

interface RecordsDrawerProps {
  filter: ReportFilter;
  figure: ReportedRecords;
  hrefOf: ShareHref;
}

export function RecordsDrawer({ filter, figure, hrefOf }: RecordsDrawerProps): ReactNode {
  const url = useUrlState();
  const week = url.valid('in', isWeekId);
  const project_id = url.ids('project')?.[0];
  const project = useLive(projectOptionsQuery).data?.data.find(({ id }) => id === project_id);
  const narrowed = {
    ...filter,
    ...(week && { start_date: week, end_date: week }),
    project_id,
    figure,
  };
  const records = usePaged(reportRecordsQuery(narrowed, useStudio().today));
  // A sum of only the lines that have loaded would mislead.
  const sumOfLoaded = (lines: RecordLine[]): ReactNode =>
    !records.hasMore && totalOf(figure, lines);
  return (
    <Drawer
      label={
        project
          ? t('{title} in {project}', { title: TITLES[figure], project: project.name })
          : TITLES[figure]
      }
      isNarrow
      footer={
        !!records.data?.total &&
        !records.hasMore && (
          <>
            {t('In all')} <strong className="push-right">{sumOfLoaded(records.data.data)}</strong>
          </>
        )
      }
      onClose={() => url.set(CLOSED, { replace: true })}
    >
      <LoadedList
        from={records}
        empty={
          <EmptyState
            icon={ListChecks}
            title={
              week
                ? t('Nothing in {week}', { week: weekOf(week).label })
                : t('Nothing in this period')
            }
          />
        }
      >
        {(data) => (
          <FigureGroups
            items={data}
            titleOf={({ record }) => weekOf(record.week_time_id).label}
            totalOf={sumOfLoaded}
          >
            {(lines) => <ShareList shares={lines.map(({ record }) => record)} hrefOf={hrefOf} />}
          </FigureGroups>
        )}
      </LoadedList>
    </Drawer>
  );
}
