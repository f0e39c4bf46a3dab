import { defineMessages } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { canBillProject, type ProjectLeads, type ProjectScope } from '../../contract/projects';
import { forbidden } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess } from '../../work/projects/project-access';

const { notBiller } = defineMessages('billing', {
  notBiller: "Only the project's leads, execs and the Accountant see its money",
});

export function assertBills<Project extends ProjectLeads>(
  viewer: Viewer,
  project: Project,
): Project {
  if (!canBillProject(viewer, project)) throw forbidden(notBiller);
  return project;
}

/** A closed project is still billed, and paid for. */
export const lockToBill = async (
  access: ProjectAccess,
  tx: Transaction,
  id: string,
): Promise<ProjectScope> => assertBills(tx.actor, await access.lock(tx, id));
