import { BUG_MESSAGES, canEditBug, canFileBugs } from '../../contract/bugs';
import { isClient, type Viewer } from '../../contract/people';
import { PROJECT_MESSAGES, type ProjectScope } from '../../contract/projects';
import type { Abridged } from '../../platform/database/rich-record-source';
import { forbidden } from '../../platform/errors/api-error';
import { unlessClosed } from '../../records/registry/project-records';
import type { CreateBug } from './bug-inputs.dto';
import type { Bug } from './bug-views.dto';

// Everyone in a project sees its bugs. A Client may file them and edit their own, but not plan or delete them.

export function assertCanFileBug(actor: Viewer, project: ProjectScope): void {
  if (!canFileBugs(actor, project)) throw forbidden(BUG_MESSAGES.filedByOutsider);
  unlessClosed(project);
}

export function assertCanEditBug(actor: Viewer, project: ProjectScope, bug: Abridged<Bug>): void {
  if (!canEditBug(actor, project, bug))
    throw forbidden(isClient(actor) ? BUG_MESSAGES.notReporter : PROJECT_MESSAGES.outsider);
  unlessClosed(project);
}

export function assertCanDeleteBug(actor: Viewer, project: ProjectScope, bug: Bug): void {
  assertCanEditBug(actor, project, bug);
  if (isClient(actor)) throw forbidden(BUG_MESSAGES.deletedByClient);
}

export function assertCanSetBugFields(actor: Viewer, changes: Partial<CreateBug>): void {
  if (!isClient(actor)) return;
  if ('member_id' in changes || 'deadline' in changes)
    throw forbidden(BUG_MESSAGES.plannedByClient);
  if ('release_item_id' in changes) throw forbidden(BUG_MESSAGES.releasedByClient);
}
