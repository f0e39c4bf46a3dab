import { canManageProject, type ProjectScope } from '../contract/projects';
import { forbidden } from '../platform/errors/api-error';
import type { Work } from '../platform/unit-of-work/unit-of-work';
import { unlessClosed } from '../records/registry/project-records';
import type { ProjectAccess } from '../work/projects/project-access';

/** For the changes that only a project's leads, execs and admins make. */
export async function lockToPlan(
  access: ProjectAccess,
  work: Work,
  projectId: string,
): Promise<ProjectScope> {
  const project = await access.lock(work, projectId);
  if (!canManageProject(work.actor, project))
    throw forbidden("Only the project's leads can plan it");
  return unlessClosed(project);
}
