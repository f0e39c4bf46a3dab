import { Injectable } from '@nestjs/common';
import { mondayOf } from '../../contract/dates';
import { assertStaff } from '../../people/members/active-members';
import { Clock } from '../../platform/clock/clock';
import { authorStamp } from '../../platform/database/record.entity';
import { insertRows, queryOne, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { type Earner, EARNER_COLUMNS } from './earner-sql';
import { entryAsSeen, POINT_ENTRIES } from './point-entry.presenter';
import type { AdjustPoints, PointEntry } from './points.dto';
import { pointsAdjusted } from './points.events';

@Injectable()
export class PointsService {
  constructor(private readonly clock: Clock) {}

  async adjust(
    work: Work,
    { member_id, points, reason, ...input }: AdjustPoints,
  ): Promise<PointEntry> {
    const { manager } = work;
    const thisWeek = mondayOf(await this.clock.today(manager));
    const { week_time_id = thisWeek } = input;
    if (member_id === work.actor.id) throw conflict('Nobody adjusts their own points', 'member_id');
    if (points === 0) throw invalid('points', 'Points must be more or less than 0');
    if (week_time_id > thisWeek) throw invalid('week_time_id', 'That week has not begun');
    await assertStaff(manager, 'member_id', [member_id]);

    const row = {
      ...authorStamp(work),
      ...(await queryOne<Earner>(
        manager,
        sql`SELECT ${EARNER_COLUMNS} FROM members m WHERE m.id = ${member_id}`,
      )),
      week_time_id,
      points,
      base: points,
      multiplier: 1,
      reason,
    };
    await insertRows(manager, sql`point_entries`, [row]);

    work.emit(pointsAdjusted(row));
    return entryAsSeen(await POINT_ENTRIES.load(manager, row.id), []);
  }
}
