import { defineMessages } from '../../contract/messages';
import { worksHere } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('points')
export class PointsKind implements RecordKind {
  /** Not only staff: someone who becomes a freelancer keeps the notifications of their own. */
  readonly visibleTo = worksHere;
  readonly log = {
    lines: defineMessages('log', {
      'points.adjusted': '{actor} adjusted a score by {record}',
      'points.confirmed': '{actor} confirmed {record}',
      'points.declined': '{actor} declined {record}',
      'points.taken_back': '{actor} took back the confirmation of {record}',
    }),
  };
}
