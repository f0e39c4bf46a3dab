import type { Day } from '@contract/dates';
import type { ReportedRecords, Span } from '@contract/points';
import { SHOWN_IN_PLANS } from '@/features/resources/queries';
import { bodyOf, dataOf } from '@/lib/api/client';
import type { Page, Person, Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveQuery, nullIfAbsent } from '@/lib/live/live-query';

export type Report = Schemas['Report'];

export interface ReportFilter extends Span {
  member_id: string;
  project_id?: string;
}

/** `today` is in the keys because open work counts as due once its deadline has passed. */
export const reportQuery = (query: ReportFilter, today: Day): LiveQuery<Report | null> =>
  derivedQuery({
    key: ['report', query, today],
    scope: 'projects',
    kinds: [...SHOWN_IN_PLANS, 'bug', 'points'],
    read: (api, { signal }) =>
      nullIfAbsent(
        dataOf(
          api.GET('/v1/member-project-performances/all-projects', { params: { query }, signal }),
        ),
      ),
  });

export const reportRecordsQuery = (
  filter: ReportFilter & { figure: ReportedRecords },
  today: Day,
): LiveQuery<Page<Schemas['WorkShare']>> =>
  derivedList({
    key: ['report-records', filter, today],
    scope: 'projects',
    kinds: ['task', 'bug', 'project'],
    readPage: (api, window, signal) =>
      bodyOf(
        api.GET('/v1/reports/records', { params: { query: { ...filter, ...window } }, signal }),
      ),
  });

export const reportedPeopleQuery = derivedList<Person>({
  key: ['reported-people'],
  scope: 'projects',
  kinds: ['member', 'project'],
  firstSize: Infinity,
  readPage: (api, query, signal) =>
    bodyOf(api.GET('/v1/reports/people', { params: { query }, signal })),
});
