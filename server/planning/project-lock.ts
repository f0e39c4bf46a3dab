import type { EventType } from '../contract/events';
import { canManageProject } from '../contract/projects';
import { refreshOf, STREAMS } from '../contract/realtime';
import { forbidden } from '../platform/http/api-error';
import { type DomainEvent, loggedEvent, type Push } from '../platform/unit-of-work/domain-event';
import type { Work } from '../platform/unit-of-work/unit-of-work';
import {
  type ProjectAccess,
  type ProjectScope,
  unlessClosed,
} from '../work/projects/project-access';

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

/** Staff see everyone's load, in whichever project, so they all hear that a plan changed, but not whose. */
export const planChanged = (...memberIds: string[]): Push => ({
  streams: [STREAMS.staff, ...memberIds.map(STREAMS.member)],
  change: refreshOf('plan'),
});

export const planEvent = (
  type: EventType,
  projectId: string,
  name: string,
  ...memberIds: string[]
): DomainEvent =>
  loggedEvent(
    type,
    { kind: 'plan', id: projectId, name, project_id: projectId },
    planChanged(...memberIds),
  );
