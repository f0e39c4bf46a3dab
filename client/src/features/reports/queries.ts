import type { Day, Period } from '@contract/dates';
import type { ReportedRecords } from '@contract/points';
import { SHOWN_IN_PLANS } from '@/features/resources/queries';
import type { Page, Person, Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, endingWith, type LiveQuery } from '@/lib/live/live-query';
import { getDataOrNull, getPage } from '@/lib/live/readers';

export type Report = Schemas['Report'];

export interface ReportFilter extends Period {
  member_id: string;
  project_id?: string;
}

/** `today` is in the keys because open work counts as due once its deadline has passed. */
export const reportQuery = (query: ReportFilter, today: Day): LiveQuery<Report | null> =>
  derivedQuery({
    key: ['report', query, today],
    scope: 'projects',
    kinds: [...SHOWN_IN_PLANS, 'bug', 'week', 'points', 'kpi', 'kpi-log'],
    read: getDataOrNull('/v1/member-project-performances/all-projects', query),
  });

/** A task that was carried over is listed in several weeks, so a line has an id of its own. */
export interface RecordLine {
  id: string;
  record: Schemas['ReportRecord'];
}

export const reportRecordsQuery = (
  filter: ReportFilter & { figure: ReportedRecords },
  today: Day,
): LiveQuery<Page<RecordLine>> =>
  endingWith(
    filter.project_id ?? filter.member_id,
    derivedList<RecordLine>({
      key: ['report-records', filter, today],
      scope: 'projects',
      kinds: ['task', 'bug', 'project', 'week', 'points'],
      firstSize: 200,
      readPage: async (...request) => {
        const { data, total } = await getPage('/v1/reports/records', filter)(...request);
        return {
          total,
          data: data.map((record) => ({ id: record.id + record.week_time_id, record })),
        };
      },
    }),
  );

export const reportedPeopleQuery = derivedList<Person>({
  scope: 'projects',
  kinds: ['member', 'project'],
  firstSize: Infinity,
  readPage: getPage('/v1/reports/people'),
});
