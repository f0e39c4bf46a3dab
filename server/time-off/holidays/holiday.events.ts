import type { EventType } from '../../contract/events';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { known, pick } from '../../platform/records';
import {
  type DomainEvent,
  loggedEvent,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import type { Holiday } from './holidays.dto';

export function holidayEvent(type: EventType, { before, after }: States<Holiday>): DomainEvent {
  const { id, name } = known(after ?? before);
  const push = { streams: [STREAMS.studio], change: refreshOf('holiday') };
  return {
    ...loggedEvent(type, { kind: 'holiday', id, name, project_id: null }, push),
    ...snapshotsOf({ before, after }, (state) => pick(state, ['date', 'name'])),
  };
}
