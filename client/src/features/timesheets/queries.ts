import type { Day } from '@contract/dates';
import { isWorkOf, touches } from '@contract/edits';
import type { ChangeKind } from '@contract/realtime';
import type { QueryOf } from '@/lib/api/requests';
import { type Page, type Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveQuery, type Scope } from '@/lib/live/live-query';
import { getBody, getData, getDataOrNull, getPage } from '@/lib/live/readers';

export type TimeEntry = Schemas['TimeEntry'];
export type Timesheet = Schemas['Timesheet'];
export type OwnWeek = Schemas['OwnWeek'];
export type EntryFilter = QueryOf<'/v1/time-entries'>;

/** An entry names its task or bug, and a sheet says who has left the project. */
const SHOWN_IN_SHEETS: ChangeKind[] = ['time-entry', 'timesheet', 'project', 'member', 'plan'];
const SHOWN_IN_ENTRIES: ChangeKind[] = ['time-entry', 'timesheet', 'project', 'task', 'bug'];

/** Leave and holidays change what can be worked. */
const SHOWN_IN_CALENDARS: ChangeKind[] = [
  'time-request',
  'holiday',
  'calendar',
  'employment',
  'settings',
  'locked-month',
];

export const ownWeekQuery = (memberId: string, week_time_id: Day, today: Day): LiveQuery<OwnWeek> =>
  derivedQuery({
    key: ['own-week', week_time_id, today],
    scope: 'projects',
    kinds: [...SHOWN_IN_SHEETS, ...SHOWN_IN_CALENDARS, 'task', 'bug'],
    heeds: (edit, { rows }, id) =>
      isWorkOf(edit, [memberId]) || rows.some(({ record }) => record?.id === id),
    read: getData('/v1/timesheets/week', { week_time_id }),
  });

export const dueWeeksQuery = (today: Day): LiveQuery<Schemas['DueWeek'][]> =>
  derivedQuery({
    key: ['due-weeks', today],
    scope: 'projects',
    kinds: [...SHOWN_IN_SHEETS, ...SHOWN_IN_CALENDARS],
    read: getData('/v1/timesheets/due'),
  });

export const sheetsQuery = (filter: QueryOf<'/v1/timesheets'>): LiveQuery<Page<Timesheet>> =>
  derivedQuery({
    scope: 'projects',
    kinds: [...SHOWN_IN_SHEETS, ...SHOWN_IN_CALENDARS],
    read: getBody('/v1/timesheets', filter),
  });

export const sheetQuery = (id: string): LiveQuery<Timesheet | null> =>
  derivedQuery({
    scope: 'projects',
    kinds: [...SHOWN_IN_SHEETS, ...SHOWN_IN_CALENDARS],
    read: getDataOrNull('/v1/timesheets/{id}', id),
  });

export const entriesQuery = (
  filter: EntryFilter,
  scope: Scope = 'projects',
): LiveQuery<Page<TimeEntry>> =>
  derivedList<TimeEntry>({
    scope,
    kinds: SHOWN_IN_ENTRIES,
    heeds: (edit, { data }, id) =>
      touches(edit, 'name', 'title') && data.some(({ record_id }) => record_id === id),
    readPage: getPage('/v1/time-entries', filter),
  });

export const workedHoursQuery = (
  projectId: string,
  record_id: string,
): LiveQuery<Schemas['WorkedHours'] | null> =>
  derivedQuery({
    scope: { projectId },
    kinds: ['time-entry', 'project', 'plan'],
    read: getDataOrNull('/v1/time-entries/worked', { record_id }),
    gone: null,
  });
