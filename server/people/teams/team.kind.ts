import { defineMessages } from '../../contract/messages';
import { isStaff } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('team')
export class TeamKind implements RecordKind {
  readonly visibleTo = isStaff;
  readonly log = {
    labels: defineMessages('logField', {
      leader_id: 'Leader',
    }),
  };
}
