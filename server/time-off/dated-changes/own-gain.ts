import { asDay } from '../../contract/messages';
import { hasStarted } from '../../contract/time-requests';
import { hasOtherEmploymentEditor } from '../../people/employment/employment.policy';
import { sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import type { Calendars } from '../calendars/calendars';
import { IS_PENDING_OR_APPROVED, TIME_REQUESTS } from '../time-requests/time-request.presenter';
import { CHANGE_ERRORS } from './dated-change.messages';

/**
 * A holiday or a dropped work day would otherwise let HR erase their own past leave, or raise the rate
 * of their own overtime. It is allowed only if nobody else could make the change.
 */
export async function assertNoOwnGain(
  { manager, actor }: Transaction,
  before: Calendars,
  after: Calendars,
): Promise<void> {
  const [was, is] = [before.calendarOf(actor.id), after.calendarOf(actor.id)];
  const own = await TIME_REQUESTS.where(
    manager,
    sql`${IS_PENDING_OR_APPROVED} AND r.member_id = ${actor.id}`,
  );
  const gain = own.find((request) => {
    const { type, date, status } = request;
    if (type !== 'OT')
      return hasStarted(request, after.now) && was.isWorkDay(date) && !is.isWorkDay(date);
    const isOtherDay =
      was.isWorkDay(date) !== is.isWorkDay(date) ||
      was.studio.isHoliday(date) !== is.studio.isHoliday(date);
    return (
      status === 'APPROVED' && isOtherDay && is.overtimeRateOn(date) > was.overtimeRateOn(date)
    );
  });
  if (gain && (await hasOtherEmploymentEditor(manager, actor, { countsAdmins: false })))
    throw conflict(CHANGE_ERRORS.ownGain({ type: gain.type, date: asDay(gain.date) }));
}
