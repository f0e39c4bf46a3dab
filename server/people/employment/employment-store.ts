import { type EntityManager, In } from 'typeorm';
import type { Employment } from '../../contract/employment';
import { allOf, isAmong, query, sql } from '../../platform/database/sql';
import { chunksOf } from '../../platform/utils/chunks';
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

/** Gives about 500 rows to a statement, which TypeORM builds without a pause. */
const sizeOf = ({ employment }: { employment: Employment }): number =>
  2000 * (1 + employment.items.length + employment.parking.length);

/** Replaces what these members had. */
export async function storeEmployments(
  manager: EntityManager,
  members: { id: string; employment: Employment }[],
): Promise<void> {
  for (const chunk of chunksOf(members, sizeOf)) {
    const member_id = In(chunk.map(({ id }) => id));
    await manager.delete(EmploymentPeriodEntity, { member_id });
    await manager.delete(ParkingEnrolmentEntity, { member_id });
    const periods = chunk.flatMap(({ id, employment }) =>
      employment.items.map((period) => ({ ...period, id: crypto.randomUUID(), member_id: id })),
    );
    const enrolments = chunk.flatMap(({ id, employment }) =>
      employment.parking.map((enrolment) => ({ ...enrolment, member_id: id })),
    );
    if (periods.length > 0) await manager.insert(EmploymentPeriodEntity, periods);
    if (enrolments.length > 0) await manager.insert(ParkingEnrolmentEntity, enrolments);
  }
}
