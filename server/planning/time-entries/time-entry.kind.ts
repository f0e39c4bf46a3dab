import { defineMessages } from '../../contract/messages';
import { overseesAllProjects } from '../../contract/projects';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('time-entry')
export class TimeEntryKind implements RecordKind {
  /** Only the activity log names an entry, and its readers see every project's hours. */
  readonly visibleTo = overseesAllProjects;
  readonly log = {
    labels: defineMessages('logField', {
      note: 'Note',
      is_billable: 'Billable',
      worked_on: 'Worked on',
    }),
  };
}
