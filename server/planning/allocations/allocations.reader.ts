import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { mondayOf, weekOf } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { msg } from '../../contract/messages';
import { isStaff } from '../../contract/people';
import { loadPercentOf, OTHER_WORK } from '../../contract/planning';
import type { Actor } from '../../platform/access/actor';
import { personWithId } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import type { Page } from '../../platform/database/select-page';
import { allOf, sql } from '../../platform/database/sql';
import { assertDateOrder, windowOf } from '../../platform/http/paging';
import { textIn } from '../../platform/locale/in-locale';
import { ProjectAccess } from '../../work/projects/project-access';
import { visibleTo } from '../../work/projects/project-sql';
import type { Allocation, AllocationsQuery, Load } from './allocations.dto';
import { allocatedTo, estimatedFor, tentativelyAllocatedTo } from './load-sql';
import { capacityOf } from '../weeks/capacity-sql';

type Derived = 'project_name' | 'week' | 'load_percent';

export const withLoad = <Row extends Omit<Load, 'load_percent'>>(row: Row): Row & Load => ({
  ...row,
  load_percent: loadPercentOf(row.total_hours, row.capacity),
});

export function allocationsFor(
  viewer: Actor,
): RecordSource<Allocation, Omit<Allocation, Derived> & { project_name: string | null }> {
  const [member, week, isVisible] = [sql`a.member_id`, sql`a.week_time_id`, visibleTo(viewer)];
  return new RecordSource({
    what: msg('Allocation'),
    id: sql`a.id`,
    columns: sql`a.id, a.member_id, a.week_time_id, a.hours, a.tentative_hours, ${personWithId(member)} AS member,
      CASE WHEN ${isVisible} THEN p.id END AS project_id,
      CASE WHEN ${isVisible} THEN p.name END AS project_name,
      CASE WHEN ${isVisible} THEN ${estimatedFor(member, sql`p.id`, week)} ELSE 0 END AS estimate_hour,
      ${capacityOf(member, week)} AS capacity, ${allocatedTo(member, week)} AS total_hours,
      ${tentativelyAllocatedTo(member, week)} AS total_tentative_hours`,
    from: sql`allocations a JOIN projects p ON p.id = a.project_id`,
    exists: allOf(sql`p.deleted_at IS NULL`, !isStaff(viewer) && sql`a.member_id = ${viewer.id}`),
    present: (row) => ({
      ...withLoad(row),
      project_name: row.project_name ?? textIn(viewer.locale, OTHER_WORK),
      week: weekOf(row.week_time_id),
    }),
  });
}

@Injectable()
export class AllocationsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Actor, filter: AllocationsQuery): Promise<Page<Allocation>> {
    const { member_id, project_id, week_time_id, start_date, end_date } = filter;
    assertDateOrder(filter);
    return allocationsFor(viewer).page(this.manager, {
      where: allOf(
        sql`a.hours + a.tentative_hours > 0`,
        project_id && (await this.access.within(viewer, project_id)),
        member_id && sql`a.member_id = ${member_id}`,
        week_time_id && sql`a.week_time_id = ${week_time_id}`,
        start_date && sql`a.week_time_id >= ${mondayOf(start_date)}`,
        end_date && sql`a.week_time_id <= ${end_date}`,
      ),
      orderBy: sql`a.week_time_id, a.member_id, a.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }
}
