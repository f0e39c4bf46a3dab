import type { EntityManager } from 'typeorm';
import { type Day, mondayOf, shiftDay, shiftWeek } from '../../contract/dates';
import type { StudioTime } from '../../platform/clock/clock';
import { takeAdvisoryLock } from '../../platform/database/advisory-locks';
import { queryValue, sql } from '../../platform/database/sql';
import { LAST_POSTED_WEEK } from '../../work/completions/share-sql';

/** Leaves time for a write from the week's last moment to commit. */
const POSTING_TIME = '00:10';

/** Postings, confirmations and approvals of a bonus hold it. Take it after any project's lock. */
export const lockPoints = (manager: EntityManager): Promise<void> =>
  takeAdvisoryLock(manager, 'points');

export const lastWeekToPost = ({ today, time }: StudioTime): Day =>
  shiftWeek(mondayOf(time < POSTING_TIME ? shiftDay(today, -1) : today), -1);

/** Every week before it is posted, or is from before the studio's first. */
export async function nextWeekToPost(manager: EntityManager, now: StudioTime): Promise<Day> {
  const day = await queryValue<Day>(
    manager,
    sql`SELECT coalesce(${LAST_POSTED_WEEK} + 7,
                        least((SELECT min(day) FROM completions), ${lastWeekToPost(now)}::date))`,
  );
  return mondayOf(day);
}
