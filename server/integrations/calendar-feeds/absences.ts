import { monthOf, shiftDay } from '../../contract/dates';
import { asList, msg } from '../../contract/messages';
import { calendarPath } from '../../contract/pages';
import { type AskedTime, REQUEST_TYPE_LABELS, spanOf } from '../../contract/time-requests';
import { allOf, query, sql } from '../../platform/database/sql';
import { timeRequestVisibleTo } from '../../time-off/time-requests/time-request.policy';
import { IS_PENDING_OR_APPROVED } from '../../time-off/time-requests/time-request.presenter';
import { type CalendarEntry, type EntrySource, nearestTo } from './calendar-entry';

const DAYS_BACK = 30;

interface Absence extends AskedTime {
  id: string;
  name: string;
  is_pending: boolean;
}

function entryOf(absence: Absence): CalendarEntry {
  const { id, name, type, date, time_range, is_pending } = absence;
  const title = asList([name, REQUEST_TYPE_LABELS[type]], ': ');
  return {
    id,
    title: is_pending ? msg('{title} (pending)', { title }) : title,
    day: date,
    hours: time_range === 'FULL_DAY' ? null : spanOf(absence),
    isTentative: is_pending,
    path: calendarPath(monthOf(date), id),
  };
}

/** Only who, which type and when, even for HR: a feed is copied to someone else's servers. */
export const absencesFor: EntrySource = async (manager, viewer, today) => {
  const shown = allOf(
    IS_PENDING_OR_APPROVED,
    timeRequestVisibleTo(viewer),
    sql`r.type <> 'OT' AND r.date >= ${shiftDay(today, -DAYS_BACK)}`,
  );
  const absences = await query<Absence>(
    manager,
    sql`SELECT r.id, m.name, r.type, r.date, r.time_range, r.time_off, r.status = 'PENDING' AS is_pending
        FROM time_requests r JOIN members m ON m.id = r.member_id
        WHERE ${shown} ${nearestTo(today, sql`r.date`, sql`r.id`)}`,
  );
  return absences.map(entryOf);
};
