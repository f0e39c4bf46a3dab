import type { Words } from '../../contract/messages';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import { type DomainEvent, loggedEvent, type Push } from '../../platform/unit-of-work/domain-event';

/** All staff get the refresh, since they see everyone's load. It does not say whose plan changed. */
export const planChanged = (...memberIds: string[]): Push => ({
  streams: [STREAMS.staff, ...memberIds.map(STREAMS.member)],
  change: refreshOf('plan'),
});

export const planEvent = (
  type: EventType,
  projectId: string,
  name: Words,
  ...memberIds: string[]
): DomainEvent =>
  loggedEvent(
    type,
    { kind: 'plan', id: projectId, name, project_id: projectId },
    planChanged(...memberIds),
  );
