import type { Day } from '@contract/dates';
import { changesFigures } from '@contract/edits';
import { LIMITS } from '@contract/limits';
import type { ChangeKind, Edit } from '@contract/realtime';
import type { QueryOf } from '@/lib/api/requests';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedList, type LiveQuery, scopeOf } from '@/lib/live/live-query';
import { getPage } from '@/lib/live/readers';

export type UnconfirmedShare = Schemas['UnconfirmedShare'];

type Filter = QueryOf<'/v1/unconfirmed-hours'>;

const WORK_KINDS: ChangeKind[] = ['task', 'bug'];
const CAPACITY_KINDS: ChangeKind[] = ['settings', 'holiday', 'calendar', 'time-request'];

/** The hours of open work await nobody. A parent whose sub-task has changed has an edit with no fields. */
function mayChangeAwaiting(
  edit: Edit,
  { data }: Page<UnconfirmedShare>,
  id: string | null,
): boolean {
  if (data.some(({ record_id }) => record_id === id)) return true;
  if (edit.is_done) return changesFigures(edit) || edit.fields.length === 0;
  return changesFigures({
    ...edit,
    fields: edit.fields.filter((field) => field !== 'estimate_hour'),
  });
}

/** Also refetched for projects, teams and roles (who may confirm) and the calendar (capacity). */
const unconfirmedQuery = (filter: Filter, firstSize: number): LiveQuery<Page<UnconfirmedShare>> =>
  derivedList({
    scope: scopeOf(filter.project_id),
    kinds: [...WORK_KINDS, 'points', 'project', 'member', ...CAPACITY_KINDS],
    heeds: filter.record_id ? undefined : mayChangeAwaiting,
    firstSize,
    readPage: getPage('/v1/unconfirmed-hours', filter),
  });

export const awaitingMeQuery = unconfirmedQuery({}, 50);

export const awaitingInWeekQuery = (week: {
  project_id: string;
  week_time_id: Day;
}): LiveQuery<Page<UnconfirmedShare>> => unconfirmedQuery(week, LIMITS.bulkItems);

export function unconfirmedOfQuery(record: {
  id: string;
  project_id: string;
}): LiveQuery<Page<UnconfirmedShare>> {
  const list = unconfirmedQuery(
    { record_id: record.id, project_id: record.project_id },
    LIMITS.bulkItems,
  );
  return {
    ...list,
    react: (page, change) =>
      WORK_KINDS.includes(change.kind) && change.id && change.id !== record.id
        ? { data: page }
        : list.react(page, change),
  };
}
