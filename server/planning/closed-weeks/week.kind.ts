import { defineMessages } from '../../contract/messages';
import { everyoneInProject, Kind, type RecordKind } from '../../records/registry/kind';

@Kind('week')
export class WeekKind implements RecordKind {
  readonly visibleTo = everyoneInProject;
  readonly log = {
    lines: defineMessages('log', {
      'week.closed': '{actor} closed the week {record}',
    }),
    labels: defineMessages('logField', {
      carried_over: 'Carried over',
    }),
  };
}
