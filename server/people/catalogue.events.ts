import { type ChangeKind, refreshOf, STREAMS } from '../contract/realtime';
import type { EventType } from '../contract/record-kinds';
import type { Named } from '../platform/http/common.dto';
import {
  type DomainEvent,
  loggedEvent,
  snapshotsOf,
  type States,
} from '../platform/unit-of-work/domain-event';
import { assertDefined, pick } from '../platform/utils/collections';

/** Members, projects and the menu all carry these names, so a change of one refreshes everything. */
export function catalogueEvent<Item extends Named>(
  type: EventType,
  kind: 'role' | 'team' | 'tribe',
  { before, after, fields }: States<Item> & { fields: (keyof Item & string)[] },
): DomainEvent {
  const { id, name } = assertDefined(after ?? before);
  const isReworded = !!before && !!after && (kind !== 'team' || before.name !== after.name);
  const kinds: ChangeKind[] = isReworded ? ['all'] : ['settings', 'member'];
  const pushes = kinds.map((each) => ({ streams: [STREAMS.studio], change: refreshOf(each) }));
  return {
    ...loggedEvent(type, { kind, id, name, project_id: null }, ...pushes),
    ...snapshotsOf({ before, after }, (state) => pick(state, fields)),
  };
}
