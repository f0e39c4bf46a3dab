import { defineMessages } from '../../contract/messages';
import { isStaff } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('points')
export class PointsKind implements RecordKind {
  readonly visibleTo = isStaff;
  readonly notifications = { isAboutReader: true };
  readonly log = {
    lines: defineMessages('log', {
      'points.adjusted': '{actor} adjusted a score by {record}',
      'points.confirmed': '{actor} confirmed {record}',
      'points.declined': '{actor} declined {record}',
      'points.taken_back': '{actor} took back the confirmation of {record}',
    }),
    labels: defineMessages('logField', {
      work: 'Work',
      waived_deadlines: 'Waived deadlines',
      upheld_deadlines: 'Upheld deadlines',
    }),
  };
}
