import type { Day } from '../../contract/dates';
import { defineMessages } from '../../contract/messages';
import { UNNAMED_PROCESS, wordsOfParticipant, wordsOfSchedule } from '../../contract/processes';
import { processPath } from '../../contract/pages';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import {
  type DomainEvent,
  type EventSubject,
  loggedEvent,
  type Push,
  type Snapshot,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import { assertDefined, missingFrom, pick } from '../../platform/utils/collections';
import type { Process } from './processes.dto';

const { joined } = defineMessages('notice.process', {
  joined: '{actor} gave you a part in the process {record}',
});

/** A refresh with no id, since not everyone on these streams may see the process. */
export const processChanged = (...states: Pick<Process, 'project_id'>[]): Push => ({
  streams: states.map(({ project_id }) =>
    project_id ? STREAMS.project(project_id) : STREAMS.staff,
  ),
  change: refreshOf('process'),
});

const snapshotOf = (process: Process): Snapshot => ({
  ...pick(process, ['name', 'is_running', 'owner_id']),
  project: process.project && pick(process.project, ['id', 'name']),
  schedule: wordsOfSchedule(process),
  participants: process.participants.map(wordsOfParticipant),
});

const subjectOf = ({ id, name, project_id }: Process): EventSubject => ({
  kind: 'process',
  id,
  name: name || UNNAMED_PROCESS,
  project_id,
});

/** Those who have work coming from it. A draft concerns nobody yet. */
const expectingWork = (process?: Process): string[] =>
  process?.is_running ? process.participants.map(({ member_id }) => member_id) : [];

export function processEvent(type: EventType, { before, after }: States<Process>): DomainEvent {
  const states = [before, after].filter((state) => !!state);
  const process = assertDefined(states.at(-1));
  const event = {
    ...loggedEvent(type, subjectOf(process), processChanged(...states)),
    ...snapshotsOf({ before, after }, snapshotOf),
  };
  return notifying(event, {
    action: 'ASSIGN',
    message: joined,
    to: missingFrom(expectingWork(before), expectingWork(after)),
    url: processPath(process),
  });
}

export const processRan = (process: Process, date: Day, tasks: number): DomainEvent => ({
  ...loggedEvent('process.ran', subjectOf(process), processChanged(process)),
  after: { date, tasks },
});
