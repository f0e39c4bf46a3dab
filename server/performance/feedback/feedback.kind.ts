import { defineMessages } from '../../contract/messages';
import { worksHere } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('feedback')
export class FeedbackKind implements RecordKind {
  readonly visibleTo = worksHere;
  readonly log = {
    lines: defineMessages('log', {
      'feedback.given': '{actor} gave feedback on {record}',
    }),
  };
}
