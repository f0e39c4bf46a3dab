import { formatDay } from '../../contract/dates';
import { hasStarted } from '../../contract/time-requests';
import { hasOtherKeeper } from '../../people/employment/employment.policy';
import { sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { TimeBook } from '../time-book';
import { IS_STANDING, TIME_REQUESTS } from '../time-requests/time-request.presenter';

/**
 * A holiday or a dropped work day would otherwise let HR erase their own past leave, or raise the rate
 * of their own overtime. Only someone with nobody to ask may.
 */
export async function assertNoOwnGain(
  { manager, actor }: Work,
  before: TimeBook,
  after: TimeBook,
): Promise<void> {
  const [was, is] = [before.calendarOf(actor.id), after.calendarOf(actor.id)];
  const own = await TIME_REQUESTS.where(manager, sql`${IS_STANDING} AND r.member_id = ${actor.id}`);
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
  if (gain && (await hasOtherKeeper(manager, actor, { countsAdmins: false })))
    throw conflict(
      `That would ${gain.type === 'OT' ? 'raise the rate of' : 'cancel'} your own request of ${formatDay(gain.date)}. Ask someone else in HR, or an exec, to make this change or to delete that request.`,
    );
}
