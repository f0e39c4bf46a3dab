import { type Day, mondayOf } from '../../contract/dates';
import { sumOf } from '../../contract/numbers';
import { compareKeys } from '../../contract/text';
import { authorStamp } from '../../platform/database/record.entity';
import { insertRows, jsonList, queryOne, sql } from '../../platform/database/sql';
import { groupBy, known, pick } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { Earner } from '../points/earner-sql';
import { IS_SCORED, scoreOf, streakBefore, type WeekOfWork } from '../points/week-score';
import { POSTED_LINES, shareJson } from '../reports/week-lines';
import type { UnconfirmedShare } from './confirmations.dto';
import { LineConfirmationEntity } from './line-confirmation.entity';

const weekOfShare = ({ completed_on }: UnconfirmedShare): Day => mondayOf(known(completed_on));

/** One for each member and posted week, oldest first, since a streak builds on the week before. */
export async function postFurtherEntries(work: Work, shares: UnconfirmedShare[]): Promise<void> {
  const inOrder = shares.toSorted((a, b) => compareKeys(weekOfShare(a), weekOfShare(b)));
  for (const ofWeek of groupBy(inOrder, (each) => each.member.id + weekOfShare(each)).values()) {
    const first = known(ofWeek[0]);
    const recordIds = ofWeek.map(({ record_id }) => record_id);
    await postFurtherEntry(work, first.member.id, weekOfShare(first), recordIds);
  }
}

/** It brings the week to what it would have earned had these hours been confirmed in time. */
async function postFurtherEntry(
  work: Work,
  member_id: string,
  week_time_id: Day,
  recordIds: string[],
): Promise<void> {
  const { manager } = work;
  const isOfWeek = sql`member_id = ${member_id} AND week_time_id = ${week_time_id}`;
  const posted = await queryOne<WeekOfWork & Earner & { base: number; points: number }>(
    manager,
    sql`SELECT member_id, member_name, is_engineer,
          sum(base) AS base, sum(points) AS points, max((working->'capacity')::numeric) AS capacity,
          max((working->'good_week_percent')::numeric) AS good_week_percent,
          ${streakBefore(sql`${member_id}`, week_time_id)} AS earlier,
          ${jsonList(shareJson(), sql`${POSTED_LINES} AS l WHERE ${isOfWeek} AND ${IS_SCORED}`, sql`l.number`)} AS items
        FROM point_entries WHERE ${isOfWeek} AND reason IS NULL GROUP BY 1, 2, 3`,
  );
  const items = posted.items.map((item) =>
    recordIds.includes(item.id) ? { ...item, confirmed_hours: item.hours } : item,
  );
  const score = scoreOf(week_time_id, { ...posted, items });

  const entry = {
    ...authorStamp(work),
    ...score,
    ...pick(posted, ['member_id', 'member_name', 'is_engineer']),
    week_time_id,
    base: sumOf([score.base, -posted.base]),
    points: sumOf([score.points, -posted.points]),
  };
  await insertRows(manager, sql`point_entries`, [entry]);
  await manager.insert(
    LineConfirmationEntity,
    recordIds.map((record_id) => ({ record_id, member_id, entry_id: entry.id })),
  );
}
