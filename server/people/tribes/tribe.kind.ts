import { defineMessages } from '../../contract/messages';
import { anyoneSignedIn, TRIBE_TIER_LABELS } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('tribe')
export class TribeKind implements RecordKind {
  readonly visibleTo = anyoneSignedIn;
  readonly log = {
    labels: defineMessages('logField', {
      slug: 'Slug',
      tier: 'Tier',
    }),
    choices: { tier: TRIBE_TIER_LABELS },
  };
}
