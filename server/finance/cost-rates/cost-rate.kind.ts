import { asMoney, defineMessages } from '../../contract/messages';
import { seesCosts } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('cost-rate')
export class CostRateKind implements RecordKind {
  readonly visibleTo = seesCosts;
  readonly log = {
    lines: defineMessages('log', {
      'cost_rate.created': '{actor} set a cost rate for {record}',
      'cost_rate.updated': '{actor} changed a cost rate of {record}',
      'cost_rate.deleted': '{actor} deleted a cost rate of {record}',
    }),
    formats: { rate: asMoney },
  };
}
