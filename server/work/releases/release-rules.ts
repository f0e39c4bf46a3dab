import { isClient, type Viewer } from '../../contract/people';
import { canWorkInProject, PROJECT_MESSAGES, type ProjectScope } from '../../contract/projects';
import {
  canConfirmRelease,
  isConfirmed,
  RELEASE_MESSAGES,
  RELEASE_STATUS_LABELS,
  type ReleaseStatus,
} from '../../contract/releases';
import { conflict, forbidden, invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty } from '../../platform/utils/collections';
import { unlessClosed } from '../../records/registry/project-records';
import type { ReleaseEntity } from './release.entity';
import type { Release, UpdateRelease } from './releases.dto';

type Changes = Omit<UpdateRelease, 'expected'>;
type Columns = Partial<ReleaseEntity>;

const NO_DECISION = { decided_by: null, decided_at: null, reason: null };

/** What the client confirmed stays as it was. Who works on it, and how far they are, may still change. */
export function assertOpen(release: { status: ReleaseStatus }): void {
  if (isConfirmed(release)) throw conflict(RELEASE_MESSAGES.confirmed);
}

/** A Client may only decide. The team may do everything else. */
export function assertMayChange(actor: Viewer, project: ProjectScope, changes: Changes): void {
  const { status, reason: _reason, ...others } = changes;
  if (isClient(actor)) {
    if (!isEmpty(others) || status === 'TO_DO' || status === 'CLIENT_CONFIRMING')
      throw forbidden(RELEASE_MESSAGES.editedByClient);
  } else if (!canWorkInProject(actor, project)) {
    throw forbidden(PROJECT_MESSAGES.outsider);
  } else if (status === 'CLIENT_CONFIRMED' && !canConfirmRelease(actor, project)) {
    throw forbidden(RELEASE_MESSAGES.notConfirmer);
  }
  unlessClosed(project);
}

export function decisionColumns(
  { actor, now }: Transaction,
  release: Release,
  { status, reason }: Changes,
): Columns {
  if (release.status !== 'CLIENT_CONFIRMING') {
    const label = RELEASE_STATUS_LABELS[release.status];
    throw conflict(RELEASE_MESSAGES.notWaiting({ status: label }));
  }
  const decision = { status, decided_by: actor.id, decided_at: now };
  if (status === 'CLIENT_CONFIRMED') return { ...decision, reason: null };
  if (status !== 'DEVELOPING') throw invalid('status', RELEASE_MESSAGES.notDecision);
  if (!reason) throw invalid('reason', RELEASE_MESSAGES.reasonRequired);
  return { ...decision, reason };
}

/** Asking the client again clears their last reason, and reopening clears their confirmation. */
export function clearedDecision(release: Release, status: ReleaseStatus | undefined): Columns {
  return status && (status === 'CLIENT_CONFIRMING' || isConfirmed(release)) ? NO_DECISION : {};
}
