import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Day, isWeekId, weekOf } from '@contract/dates';
import type { ReportedRecords } from '@contract/points';
import { ShareList } from '@/features/points/ShareList';
import { usePaged } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { type UrlState, useUrlState } from '@/lib/url-state';
import { Drawer } from '@/ui/Drawer';
import { ShowMore } from '@/ui/ShowMore';
import { EmptyState, Loaded } from '@/ui/States';
import { type ReportFilter, reportRecordsQuery } from './queries';

const TITLES: Record<ReportedRecords, string> = {
  planned: 'Planned work',
  completed: 'Completed work',
  due: 'Work that was due',
  bugs: 'Bugs resolved',
};

const CLOSED = { figure: null, of: null, in: null };

/** Where a figure leads: all its records, or those of one project or week. */
export const recordsHref = (
  url: UrlState,
  figure: ReportedRecords,
  only: { of?: string; in?: Day } = {},
): string => url.hrefWith({ ...CLOSED, ...only, figure });

export function RecordsDrawer({
  filter,
  figure,
}: {
  filter: ReportFilter;
  figure: ReportedRecords;
}): ReactNode {
  const url = useUrlState();
  const week = url.valid('in', isWeekId);
  const narrowed = {
    ...filter,
    ...(week && { start_date: week, end_date: week }),
    project_id: url.ids('of')?.[0],
    figure,
  };
  const records = usePaged(reportRecordsQuery(narrowed, useStudio().today));
  return (
    <Drawer
      label={week ? `${TITLES[figure]}, ${weekOf(week).label}` : TITLES[figure]}
      isNarrow
      onClose={() => url.set(CLOSED, { replace: true })}
    >
      <Loaded from={records}>
        {({ data }) =>
          data.length > 0 ? (
            <ShareList shares={data} />
          ) : (
            <EmptyState icon={ListChecks} title="Nothing here" />
          )
        }
      </Loaded>
      <ShowMore list={records} />
    </Drawer>
  );
}
