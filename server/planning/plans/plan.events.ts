import type { Words } from '../../contract/messages';
import type { ProjectScope } from '../../contract/projects';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import { type DomainEvent, loggedEvent, type Push } from '../../platform/unit-of-work/domain-event';

type PlannedProject = Pick<ProjectScope, 'id' | 'client_sees_credits'>;

/** All staff get the refresh, since they see everyone's load. It does not say whose plan changed. */
export const planChanged = (...memberIds: string[]): Push => ({
  streams: [STREAMS.staff, ...memberIds.map(STREAMS.member)],
  change: refreshOf('plan'),
});

/** Clients hear of a plan only where they are shown its credits. */
export const creditsChanged = ({ id, client_sees_credits }: PlannedProject): Push => ({
  streams: client_sees_credits ? [STREAMS.projectClients(id)] : [],
  change: refreshOf('plan'),
});

export const planEvent = (
  type: EventType,
  project: PlannedProject,
  name: Words,
  ...memberIds: string[]
): DomainEvent =>
  loggedEvent(
    type,
    { kind: 'plan', id: project.id, name, project_id: project.id },
    planChanged(...memberIds),
    creditsChanged(project),
  );
