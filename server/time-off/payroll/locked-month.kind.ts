import { defineMessages } from '../../contract/messages';
import { worksHere } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('locked-month')
export class LockedMonthKind implements RecordKind {
  readonly visibleTo = worksHere;
  readonly log = {
    lines: defineMessages('log', {
      'month.locked': '{actor} locked the payroll month {record}',
      'month.unlocked': '{actor} unlocked the payroll month {record}',
    }),
  };
}
