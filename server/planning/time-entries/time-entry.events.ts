import { asDay, asList } from '../../contract/messages';
import { refreshOf, STREAMS } from '../../contract/realtime';
import {
  type DomainEvent,
  loggedEvent,
  type Snapshot,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import { assertDefined, pick, uniqueIds } from '../../platform/utils/collections';
import { TimeEntry } from './time-entries.dto';

const snapshotOf = (entry: TimeEntry): Snapshot => ({
  ...pick(entry, ['member_id', 'date', 'hours', 'note', 'is_billable']),
  worked_on: entry.record?.prefix_code ?? entry.project.name,
});

/** Refreshes, since not everyone on the project's stream may read the entry. */
export function entryEvent(
  what: 'created' | 'updated' | 'deleted',
  states: States<TimeEntry>,
): DomainEvent {
  const { id, project_id, member, date } = assertDefined(states.after ?? states.before);
  const subject = {
    kind: 'time-entry',
    id,
    name: asList([member.name, asDay(date)], ', '),
    project_id,
  } as const;
  const projectIds = uniqueIds([states.before?.project_id, project_id]);
  const push = {
    streams: [...projectIds.map(STREAMS.project), STREAMS.member(member.id)],
    change: refreshOf('time-entry'),
  };
  return {
    ...loggedEvent(`time_entry.${what}`, subject, push),
    ...snapshotsOf(states, snapshotOf),
  };
}
