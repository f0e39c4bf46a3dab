import { Injectable } from '@nestjs/common';
import { mondayOf } from '../../contract/dates';
import { assertStaff } from '../../people/members/active-members';
import { Clock } from '../../platform/clock/clock';
import { queryOne, sql } from '../../platform/database/sql';
import { insertOne } from '../../platform/database/writes';
import { conflict, invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { POINT_ENTRIES, presentEntry } from './point-entry.presenter';
import type { AdjustPoints, PointEntry } from './points.dto';
import { PointEntryEntity } from './points.entity';
import { pointsAdjusted } from './points.events';
import { POINTS_MESSAGES } from './points.messages';
import { type Earner, EARNER_COLUMNS } from './week-score';

@Injectable()
export class PointsService {
  constructor(private readonly clock: Clock) {}

  async adjust(
    tx: Transaction,
    { member_id, points, reason, ...input }: AdjustPoints,
  ): Promise<PointEntry> {
    const { manager } = tx;
    const thisWeek = mondayOf(await this.clock.today(manager));
    const { week_time_id = thisWeek } = input;
    if (member_id === tx.actor.id) throw conflict(POINTS_MESSAGES.ownPoints, 'member_id');
    if (points === 0) throw invalid('points', POINTS_MESSAGES.zero);
    if (week_time_id > thisWeek) throw invalid('week_time_id', POINTS_MESSAGES.futureWeek);
    await assertStaff(manager, 'member_id', [member_id]);

    const row = {
      id: crypto.randomUUID(),
      created_at: tx.now,
      created_by: tx.actor.id,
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
    await insertOne(tx, PointEntryEntity, row);

    const entry = presentEntry(await POINT_ENTRIES.load(manager, row.id), []);
    tx.emit(pointsAdjusted(entry));
    return entry;
  }
}
