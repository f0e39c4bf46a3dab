import { Injectable } from '@nestjs/common';
import { mondayOf } from '../../contract/dates';
import { quantityOf } from '../../contract/numbers';
import { reportPath } from '../../contract/points';
import { assertActiveStaff } from '../../people/members/active-members';
import { Clock } from '../../platform/clock/clock';
import { authorStamp } from '../../platform/database/record.entity';
import { insertRows, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/http/api-error';
import { loggedEvent } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { POINTS_CHANGED } from './point-poster';
import type { AdjustPoints, PointEntry } from './points.dto';
import { POINT_ENTRIES } from './points.reader';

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
    if (points === 0) throw invalid('points', 'Points must be more or less than 0');
    if (week_time_id > thisWeek) throw invalid('week_time_id', 'That week has not begun');
    await assertActiveStaff(manager, 'member_id', [member_id]);

    const row = {
      ...authorStamp(work),
      member_id,
      week_time_id,
      points,
      base: points,
      multiplier: 1,
      reason,
    };
    await insertRows(manager, sql`point_entries`, [row]);

    const subject = {
      kind: 'points',
      id: row.id,
      name: quantityOf(points, 'point'),
      project_id: null,
    } as const;
    const event = {
      ...loggedEvent('points.adjusted', subject, POINTS_CHANGED),
      after: { member_id, week_time_id, reason },
    };
    work.emit(
      notifying(event, {
        action: 'UPDATE',
        verb: 'adjusted your score by',
        to: [member_id],
        url: `${reportPath(member_id)}?history=${member_id}&in=${week_time_id}`,
      }),
    );
    return { ...(await POINT_ENTRIES.load(manager, row.id)), working: null };
  }
}
