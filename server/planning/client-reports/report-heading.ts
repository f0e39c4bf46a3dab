import type { EntityManager } from 'typeorm';
import { type Day, weekOrder } from '../../contract/dates';
import type { ManagementType } from '../../contract/projects';
import { queryOne, sql } from '../../platform/database/sql';

/** What a report shows of its project and its studio. Publishing stores it. */
interface ReportHeading {
  project_name: string;
  studio_name: string;
  management_type: ManagementType;
  week_number: number | null;
}

export async function headingOf(
  manager: EntityManager,
  projectId: string,
  week: Day,
): Promise<ReportHeading> {
  const { start_date, ...heading } = await queryOne<
    Omit<ReportHeading, 'week_number'> & { start_date: Day }
  >(
    manager,
    sql`SELECT p.name AS project_name, studio.name AS studio_name, p.management_type, p.start_date
        FROM projects p, studio WHERE p.id = ${projectId}`,
  );
  const order = weekOrder(start_date, week);
  return { ...heading, week_number: order > 0 ? order : null };
}
