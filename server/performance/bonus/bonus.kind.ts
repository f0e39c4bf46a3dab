import { asMoney, defineMessages } from '../../contract/messages';
import { approvesBonuses } from '../../contract/points';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('bonus')
export class BonusKind implements RecordKind {
  readonly visibleTo = approvesBonuses;
  readonly notifications = { isAboutReader: true };
  readonly log = {
    lines: defineMessages('log', {
      'bonus.proposed': '{actor} proposed the bonus {record}',
      'bonus.adjusted': '{actor} adjusted the bonus {record}',
      'bonus.approved': '{actor} approved the bonus {record}',
    }),
    labels: defineMessages('logField', {
      pool: 'Pool',
      amount: 'Amount',
      is_self_approved: 'Self approved',
    }),
    formats: { pool: asMoney, amount: asMoney },
  };
}
