import { refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import {
  type DomainEvent,
  loggedEvent,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import { assertDefined, pick } from '../../platform/utils/collections';
import type { Holiday } from './holidays.dto';

export function holidayEvent(type: EventType, { before, after }: States<Holiday>): DomainEvent {
  const { id, name } = assertDefined(after ?? before);
  const push = { streams: [STREAMS.studio], change: refreshOf('holiday') };
  return {
    ...loggedEvent(type, { kind: 'holiday', id, name, project_id: null }, push),
    ...snapshotsOf({ before, after }, (state) => pick(state, ['date', 'name'])),
  };
}
