import { formatMoney } from '../../contract/numbers';
import { approvesBonuses } from '../../contract/points';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('bonus')
export class BonusKind implements RecordKind {
  readonly visibleTo = approvesBonuses;
  readonly notifications = { isAboutReader: true };
  readonly log = { formats: { pool: formatMoney } };
}
