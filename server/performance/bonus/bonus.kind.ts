import { formatMoney } from '../../contract/numbers';
import { worksHere } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('bonus')
export class BonusKind implements RecordKind {
  readonly visibleTo = worksHere;
  readonly log = { formats: { pool: formatMoney } };
}
