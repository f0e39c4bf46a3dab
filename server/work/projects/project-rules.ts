import { PROJECT_MESSAGES, type ProjectScope, contributorIdsOf } from '../../contract/projects';
import { conflict, invalid } from '../../platform/errors/api-error';
import { missingFrom, uniqueIds } from '../../platform/utils/collections';

export function assertHasGoals(project: ProjectScope): void {
  if (project.management_type === 'TASK') throw conflict(PROJECT_MESSAGES.hasNoGoals, 'project_id');
}

export const contributorsAmong = (
  project: ProjectScope,
  ids: readonly (string | null)[],
): string[] => uniqueIds(ids).filter((id) => contributorIdsOf(project).includes(id));

/** Those already assigned may stay, even after they have left the project. */
export function assertContributors(
  project: ProjectScope,
  field: string,
  wanted: readonly string[],
  current: readonly string[] = [],
): void {
  if (missingFrom([...contributorIdsOf(project), ...current], wanted).length > 0) {
    throw invalid(field, PROJECT_MESSAGES.notAssignable);
  }
}
