import { refreshOf, STREAMS } from '../contract/realtime';
import type { EventType } from '../contract/record-kinds';
import { type DomainEvent, loggedEvent, type Push } from '../platform/unit-of-work/domain-event';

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
