import { BUG_MESSAGES, canEditBug, canFileBugs } from '../../contract/bugs';
import { msg } from '../../contract/messages';
import { isClient, type Viewer } from '../../contract/people';
import { PROJECT_MESSAGES, type ProjectScope } from '../../contract/projects';
import type { Abridged } from '../../platform/database/rich-record-source';
import { forbidden, notFound } from '../../platform/errors/api-error';
import { unlessClosed } from '../../records/registry/project-records';
import { isWhollyHidden } from '../client-sight/client-pushes';
import type { CreateBug } from './bug-inputs.dto';
import type { Bug } from './bug-views.dto';

// A Client may file bugs and edit their own, but not plan or delete them.

export function assertCanFileBug(actor: Viewer, project: ProjectScope): void {
  if (!canFileBugs(actor, project)) throw forbidden(BUG_MESSAGES.filedByOutsider);
  unlessClosed(project);
}

export function assertCanEditBug(actor: Viewer, project: ProjectScope, bug: Abridged<Bug>): void {
  if (isClient(actor) && isWhollyHidden(bug)) throw notFound(msg('Bug'));
  if (!canEditBug(actor, project, bug))
    throw forbidden(isClient(actor) ? BUG_MESSAGES.notReporter : PROJECT_MESSAGES.outsider);
  unlessClosed(project);
}

export function assertCanDeleteBug(actor: Viewer, project: ProjectScope, bug: Bug): void {
  assertCanEditBug(actor, project, bug);
  if (isClient(actor)) throw forbidden(BUG_MESSAGES.deletedByClient);
}

export function assertCanSetBugFields(
  actor: Viewer,
  project: ProjectScope,
  changes: Partial<CreateBug>,
): void {
  if (!isClient(actor)) return;
  if ('member_id' in changes || 'deadline' in changes)
    throw forbidden(BUG_MESSAGES.plannedByClient);
  if ('release_item_id' in changes) throw forbidden(BUG_MESSAGES.releasedByClient);
  if ('tag_ids' in changes) throw forbidden(BUG_MESSAGES.taggedByClient);
  if ('estimate_hour' in changes && !project.client_sees_estimates)
    throw forbidden(BUG_MESSAGES.estimatedByClient);
}
