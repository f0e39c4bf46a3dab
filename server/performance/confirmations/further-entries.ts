import type { EntityManager } from 'typeorm';
import { type Day, mondayOf } from '../../contract/dates';
import { sumOf } from '../../contract/numbers';
import type { Streak } from '../../contract/points';
import { jsonList, query, sql } from '../../platform/database/sql';
import { insertMany } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, groupBy, pick } from '../../platform/utils/collections';
import { PointEntryEntity } from '../points/points.entity';
import {
  type Earner,
  IS_SCORED,
  scoreOf,
  streakBefore,
  type WeekOfWork,
} from '../points/week-score';
import { POSTED_LINES, shareJson } from '../reports/week-lines';
import { LineConfirmationEntity } from './confirmation.entity';
import type { UnconfirmedShare } from './confirmations.dto';

/** A member's posted week, with what its entries add up to so far. */
interface PostedWeek extends WeekOfWork, Earner, Streak {
  week_time_id: Day;
  base: number;
  points: number;
}

const weekOfShare = ({ completed_on }: UnconfirmedShare): Day =>
  mondayOf(assertDefined(completed_on));

/**
 * Adds entries that bring the shares' weeks to what they would have earned if confirmed in time, and
 * likewise later weeks whose streak rises. The order of confirmations makes no difference.
 */
export async function postFurtherEntries(
  tx: Transaction,
  shares: UnconfirmedShare[],
): Promise<void> {
  if (shares.length === 0) return;

  const sharesOf = groupBy(shares, ({ member }) => member.id);
  const weeksOf = groupBy(await postedWeeksFrom(tx.manager, shares), ({ member_id }) => member_id);
  const author = { created_at: tx.now, created_by: tx.actor.id };
  const entries = [...weeksOf]
    .flatMap(([memberId, weeks]) => raisesOf(weeks, assertDefined(sharesOf.get(memberId))))
    .map((raise) => ({ id: crypto.randomUUID(), ...author, ...raise }));

  const entryIds = new Map(
    entries.map((entry) => [entry.member_id + entry.week_time_id, entry.id]),
  );
  const lines = shares.map((share) => ({
    record_id: share.record_id,
    member_id: share.member.id,
    entry_id: assertDefined(entryIds.get(share.member.id + weekOfShare(share))),
  }));
  await insertMany(tx, PointEntryEntity, entries);
  await insertMany(tx, LineConfirmationEntity, lines);
}

type Raise = ReturnType<typeof scoreOf> & Earner & { week_time_id: Day };

/** For one member's weeks, oldest first, since a streak builds on the week before. */
function raisesOf(weeks: PostedWeek[], shares: UnconfirmedShare[]): Raise[] {
  const recordIds = new Set(shares.map(({ record_id }) => record_id));
  const confirmedWeeks = new Set(shares.map(weekOfShare));
  const raises: Raise[] = [];
  let { earlier } = assertDefined(weeks[0]);
  for (const posted of weeks) {
    const items = posted.items.map((item) =>
      recordIds.has(item.id) ? { ...item, confirmed_hours: item.hours } : item,
    );
    const score = scoreOf(posted.week_time_id, { ...posted, items, earlier });
    earlier = { streak: score.working.streak, multiplier: score.multiplier };
    const isRaised = earlier.streak > posted.streak || earlier.multiplier > posted.multiplier;
    if (!isRaised && !confirmedWeeks.has(posted.week_time_id)) continue;
    raises.push({
      ...score,
      ...pick(posted, ['member_id', 'member_name', 'is_engineer', 'week_time_id']),
      base: sumOf([score.base, -posted.base]),
      points: sumOf([score.points, -posted.points]),
    });
  }
  return raises;
}

/** Each member's weeks from that of their oldest share on, in order. */
function postedWeeksFrom(
  manager: EntityManager,
  shares: UnconfirmedShare[],
): Promise<PostedWeek[]> {
  const lines = sql`${POSTED_LINES} AS l
    WHERE l.member_id = week.member_id AND l.week_time_id = week.week_time_id AND ${IS_SCORED}`;
  return query<PostedWeek>(
    manager,
    sql`SELECT week.*, ${streakBefore(sql`week.member_id`, sql`week.week_time_id`)} AS earlier,
          ${jsonList(shareJson(), lines, sql`l.number`)} AS items
        FROM (SELECT id, min(week) AS first_week
              FROM unnest(${shares.map(({ member }) => member.id)}::uuid[], ${shares.map(weekOfShare)}::date[]) AS share (id, week)
              GROUP BY id) AS earner,
          LATERAL (
            SELECT member_id, member_name, is_engineer, week_time_id, sum(base) AS base, sum(points) AS points,
              max(multiplier) AS multiplier, max((working->'streak')::integer) AS streak,
              max((working->'capacity')::numeric) AS capacity,
              max((working->'good_week_percent')::numeric) AS good_week_percent
            FROM point_entries WHERE member_id = earner.id AND week_time_id >= earner.first_week AND reason IS NULL
            GROUP BY 1, 2, 3, 4) AS week
        ORDER BY week.week_time_id`,
  );
}
