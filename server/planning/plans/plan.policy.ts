import { type Viewer } from '../../contract/people';
import { PLAN_MESSAGES } from '../../contract/planning';
import { canManageProject, type ProjectScope } from '../../contract/projects';
import { type Sql, sql } from '../../platform/database/sql';
import { forbidden } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { unlessClosed } from '../../records/registry/project-records';
import type { ProjectAccess } from '../../work/projects/project-access';
import { managedBy } from '../../work/projects/project-sql';

/** Whether `lockToPlan` would admit the viewer to `p`. */
export const plannedBy = (viewer: Viewer): Sql => sql`${managedBy(viewer)} AND p.status <> 'CLOSE'`;

/** For the changes that only a project's leads, execs and admins make. */
export async function lockToPlan(
  access: ProjectAccess,
  tx: Transaction,
  projectId: string,
): Promise<ProjectScope> {
  const project = await access.lock(tx, projectId);
  if (!canManageProject(tx.actor, project)) throw forbidden(PLAN_MESSAGES.notLead);
  return unlessClosed(project);
}
