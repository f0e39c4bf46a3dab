import { formatMonth } from '../../contract/dates';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import { type DomainEvent, loggedEvent } from '../../platform/unit-of-work/domain-event';
import type { LockedMonth } from './payroll.dto';

export function lockEvent(type: EventType, { id, month }: LockedMonth): DomainEvent {
  const subject = { kind: 'locked-month', id, name: formatMonth(month), project_id: null } as const;
  return loggedEvent(type, subject, {
    streams: [STREAMS.studio],
    change: refreshOf('locked-month'),
  });
}
