import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import {
  type Day,
  mondayOf,
  shiftDay,
  shiftWeek,
  weekOrder,
  weeksFrom,
} from '../../contract/dates';
import { toHundredths } from '../../contract/numbers';
import { NO_STREAK, sharePercent, type Streak, streakAfter, tallyOf } from '../../contract/points';
import { IS_STAFF } from '../../people/members/member-sql';
import { loadSettings } from '../../people/settings/studio-settings';
import { capacityOf } from '../../planning/load-sql';
import type { StudioTime } from '../../platform/clock/clock';
import { creationStamp } from '../../platform/database/record.entity';
import { insertRows, query, queryOne, sql } from '../../platform/database/sql';
import { idsOf } from '../../platform/records';
import { claimTurns, type Schedule, Scheduled } from '../../platform/schedules/schedule';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';
import { dueOn, isWithin, SHARE_JSON, WORK_SHARES } from '../reports/work-shares';
import type { StoredWorking } from './points.dto';
import { POINTS_CHANGED } from './points.events';

const TURN_KEY = 'points';
/** Leaves time for a write from the week's last moment to commit. */
const POSTING_TIME = '00:10';

type WeekOfWork = Omit<StoredWorking, 'streak'> & { member_id: string; earlier: Streak | null };

/** Staff who completed something that week, or had something due. */
function weeksOfWork(manager: EntityManager, week: Day): Promise<WeekOfWork[]> {
  const span = { start_date: week, end_date: week };
  const isCompleted = isWithin(sql`s.day`, span);
  const isDue = isWithin(dueOn(shiftWeek(week, 1)), span);
  return query<WeekOfWork>(
    manager,
    sql`SELECT s.member_id, ${capacityOf(sql`s.member_id`, sql`${week}::date`)} AS capacity,
          json_agg(${SHARE_JSON} ORDER BY s.day, p.prefix, s.number) AS items,
          (SELECT json_build_object('streak', working->'streak', 'multiplier', multiplier) FROM point_entries
           WHERE member_id = s.member_id AND reason IS NULL ORDER BY week_time_id DESC LIMIT 1) AS earlier
        FROM ${WORK_SHARES} JOIN members m ON m.id = s.member_id
        WHERE ${IS_STAFF} AND (${isCompleted} OR (${isDue} AND m.status = 'Active')) GROUP BY s.member_id`,
  );
}

/** Posts each week once it has ended, in order, since a streak builds on the week before. */
@Scheduled('points')
@Injectable()
export class PointPoster implements Schedule {
  async dueKeys(manager: EntityManager, now: StudioTime): Promise<string[]> {
    return (await this.unposted(manager, now)).length > 0 ? ['weeks'] : [];
  }

  async run(work: SystemWork, _key: string, now: StudioTime): Promise<void> {
    for (const week of await this.unposted(work.manager, now)) {
      const [isOurs] = await claimTurns(work, [{ key: TURN_KEY, date: week }]);
      if (isOurs) await this.post(work, week);
    }
  }

  private async unposted(manager: EntityManager, { today, time }: StudioTime): Promise<Day[]> {
    const last = shiftWeek(mondayOf(time < POSTING_TIME ? shiftDay(today, -1) : today), -1);
    const { first } = await queryOne<{ first: Day }>(
      manager,
      sql`SELECT coalesce((SELECT max(date) + 7 FROM schedule_turns WHERE key = ${TURN_KEY}),
                          least((SELECT min(day) FROM completions), ${last}::date)) AS first`,
    );
    return idsOf(weeksFrom(first, Math.max(0, weekOrder(first, last))));
  }

  private async post(work: SystemWork, week_time_id: Day): Promise<void> {
    const { good_week_percent } = await loadSettings(work.manager);
    const entries = (await weeksOfWork(work.manager, week_time_id)).map(
      ({ member_id, earlier, capacity, items }) => {
        const { earned, due_hours, on_time_hours } = tallyOf(week_time_id, items);
        const onTime = sharePercent(on_time_hours, due_hours);
        const { streak, multiplier } = streakAfter(earlier ?? NO_STREAK, onTime, good_week_percent);
        const base = Math.min(earned, capacity);
        const working: StoredWorking = { capacity, streak, items };
        return {
          ...creationStamp(work.now),
          member_id,
          week_time_id,
          base,
          multiplier,
          points: toHundredths(base * multiplier),
          working,
        };
      },
    );
    await insertRows(work.manager, sql`point_entries`, entries);
    if (entries.length > 0) work.push(POINTS_CHANGED);
  }
}
