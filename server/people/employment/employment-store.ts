import type { EntityManager } from 'typeorm';
import type { Employment } from '../../contract/employment';
import { allOf, isAmong, query, sql } from '../../platform/database/sql';
import { deleteFrom, insertMany, type Writer } from '../../platform/database/writes';
import { idsOf } from '../../platform/utils/collections';
import { EmploymentPeriodEntity } from './employment-period.entity';
import { PARKING_JSON, PERIODS_JSON } from './employment-sql';
import { ParkingEnrolmentEntity } from './parking-enrolment.entity';

/** By member id. Everyone's, unless some members are named. */
export async function loadEmployments(
  manager: EntityManager,
  memberIds?: string[],
): Promise<Map<string, Employment>> {
  const rows = await query<Employment & { id: string }>(
    manager,
    sql`SELECT m.id, ${PERIODS_JSON} AS items, ${PARKING_JSON} AS parking FROM members m
      WHERE ${allOf(memberIds && isAmong(sql`m.id`, memberIds))}`,
  );
  return new Map(rows.map(({ id, items, parking }) => [id, { items, parking }]));
}

/** Replaces what these members had. */
export async function storeEmployments(
  tx: Writer,
  members: (Employment & { id: string })[],
): Promise<void> {
  if (members.length === 0) return;
  const periods = members.flatMap(({ id, items }) =>
    items.map((period) => ({ ...period, member_id: id })),
  );
  const enrolments = members.flatMap(({ id, parking }) =>
    parking.map((enrolment) => ({ ...enrolment, member_id: id })),
  );
  await deleteFrom(tx, EmploymentPeriodEntity, { member_id: idsOf(members) });
  await deleteFrom(tx, ParkingEnrolmentEntity, { member_id: idsOf(members) });
  await insertMany(tx, EmploymentPeriodEntity, periods);
  await insertMany(tx, ParkingEnrolmentEntity, enrolments);
}
