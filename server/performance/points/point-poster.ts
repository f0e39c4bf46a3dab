import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { type Day, shiftWeek, weekOrder, weeksFrom } from '../../contract/dates';
import { isEmployed } from '../../people/employment/employment-sql';
import { IS_STAFF } from '../../people/members/member-sql';
import { loadSettings } from '../../people/settings/studio-settings';
import { capacityOf } from '../../planning/weeks/capacity-sql';
import type { StudioTime } from '../../platform/clock/clock';
import { query, sql } from '../../platform/database/sql';
import { sameColumnsOf } from '../../platform/database/tables';
import { insertMany, insertOne } from '../../platform/database/writes';
import { type Schedule, Scheduled } from '../../platform/schedules/schedule';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { idsOf, pick } from '../../platform/utils/collections';
import { presentLines, shareJson } from '../reports/week-lines';
import { PointEntryEntity, PostedLineEntity, PostedWeekEntity } from './points.entity';
import { POINTS_CHANGED } from './points.events';
import { lastWeekToPost, lockPoints, nextWeekToPost } from './posted-weeks';
import {
  type Earner,
  EARNER_COLUMNS,
  IS_SCORED,
  scoreOf,
  streakBefore,
  type WeekOfWork,
} from './week-score';

type WeekOfEarner = Omit<WeekOfWork, 'good_week_percent'> & Earner;

/** Staff who completed something that week, or were employed in it and had something due. */
function earnersIn(manager: EntityManager, week: Day): Promise<WeekOfEarner[]> {
  return query<WeekOfEarner>(
    manager,
    sql`SELECT ${EARNER_COLUMNS}, ${capacityOf(sql`m.id`, sql`${week}::date`)} AS capacity,
          json_agg(${shareJson()}) AS items, ${streakBefore(sql`m.id`, week)} AS earlier
        FROM posted_lines l JOIN members m ON m.id = l.member_id
        WHERE l.week_time_id = ${week} AND ${IS_SCORED} AND ${IS_STAFF}
        GROUP BY m.id HAVING bool_or(l.is_completed) OR ${isEmployed(sql`m.id`, sql`${week}::date`, sql`${week}::date + 6`)}`,
  );
}

/** Posts each week once it has ended, in order, since a streak builds on the week before. */
@Scheduled('points')
@Injectable()
export class PointPoster implements Schedule {
  async dueKeys(manager: EntityManager, now: StudioTime): Promise<string[]> {
    return (await this.unposted(manager, now)).length > 0 ? ['weeks'] : [];
  }

  async run(tx: SystemTransaction, _key: string, now: StudioTime): Promise<void> {
    await lockPoints(tx.manager);
    for (const week of await this.unposted(tx.manager, now)) await this.post(tx, week);
  }

  private async unposted(manager: EntityManager, now: StudioTime): Promise<Day[]> {
    const first = await nextWeekToPost(manager, now);
    return idsOf(weeksFrom(first, Math.max(0, weekOrder(first, lastWeekToPost(now)))));
  }

  private async post(tx: SystemTransaction, week_time_id: Day): Promise<void> {
    const { manager } = tx;
    const span = { start_date: week_time_id, end_date: week_time_id };
    const lines = presentLines({ span, today: shiftWeek(week_time_id, 1) });
    await insertOne(tx, PostedWeekEntity, { week_time_id });
    await insertOne(tx, PostedLineEntity, sameColumnsOf(PostedLineEntity), {
      from: sql`${lines} AS line`,
    });

    const { good_week_percent } = await loadSettings(manager);
    const entries = (await earnersIn(manager, week_time_id)).map((week) => ({
      id: crypto.randomUUID(),
      created_at: tx.now,
      ...scoreOf(week_time_id, { ...week, good_week_percent }),
      ...pick(week, ['member_id', 'member_name', 'is_engineer']),
      week_time_id,
    }));
    await insertMany(tx, PointEntryEntity, entries);
    tx.push(POINTS_CHANGED);
  }
}
