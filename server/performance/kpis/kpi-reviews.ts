import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { type Day, shiftDay } from '../../contract/dates';
import { periodOf, periodsIn } from '../../contract/kpis';
import type { Frequency } from '../../contract/recurrence';
import { ACTIVE_STAFF } from '../../people/members/member-sql';
import type { StudioTime } from '../../platform/clock/clock';
import { query, queryIds, sql } from '../../platform/database/sql';
import { insertOne, update } from '../../platform/database/writes';
import { type Schedule, Scheduled } from '../../platform/schedules/schedule';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { refreshFor } from '../visibility/audience';
import {
  kpiWithId,
  logsAround,
  periodsTable,
  periodStartOf,
  targetAround,
  totalAround,
} from './kpi-sql';
import { KpiEntity, KpiReviewEntity } from './kpi.entity';
import { kpiAudience } from './kpi.policy';

/**
 * Locks the KPI, and reviews each period that has ended since it was last done. Every write starts
 * with this too, so a review holds what stood when its period ended, however late the workers are.
 */
export async function lockAndReview(tx: SystemTransaction, id: string, today: Day): Promise<void> {
  const { manager, now } = tx;
  const [kpi] = await query<{ frequency: Frequency; open_period: Day }>(
    manager,
    sql`SELECT frequency, open_period FROM ${kpiWithId(id)} FOR NO KEY UPDATE`.prepared(),
  );
  if (!kpi) return;
  const present = periodOf(kpi.frequency, today).start_date;
  if (kpi.open_period >= present) return;

  const ended = { start_date: kpi.open_period, end_date: shiftDay(present, -1) };
  const day = sql`period.start_date`;
  const review = {
    id: sql`gen_random_uuid()`,
    created_at: now,
    kpi_id: id,
    member_id: sql`reviewed.member_id`,
    start_date: day,
    end_date: sql`period.end_date`,
    value: totalAround(day, sql`reviewed.member_id`),
    target: targetAround(day),
  };
  const from = sql`kpis k, ${periodsTable(periodsIn(kpi.frequency, ended))}, LATERAL (
      SELECT member_id FROM kpi_assignees JOIN ${ACTIVE_STAFF} ON staff.id = member_id
      WHERE kpi_id = k.id AND k.is_running
      UNION SELECT member_id FROM ${logsAround(day)}) AS reviewed
    WHERE k.id = ${id}`;
  await insertOne(tx, KpiReviewEntity, review, { from });
  await update(tx, KpiEntity, { id }, { open_period: present });
  tx.push(refreshFor(await kpiAudience(manager, id), 'kpi', id));
}

@Scheduled('kpi-reviews')
@Injectable()
export class KpiReviewSchedule implements Schedule {
  dueKeys(manager: EntityManager, { today }: StudioTime): Promise<string[]> {
    return queryIds(
      manager,
      sql`SELECT id FROM kpis k
          WHERE deleted_at IS NULL AND open_period < ${periodStartOf(sql`${today}::date`)}`,
    );
  }

  run(tx: SystemTransaction, id: string, { today }: StudioTime): Promise<void> {
    return lockAndReview(tx, id, today);
  }
}
