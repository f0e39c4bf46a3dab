import { formatMoney } from '../../contract/numbers';
import { worksHere } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('bonus')
export class BonusKind implements RecordKind {
  /** Not only staff: someone who becomes a freelancer keeps the notifications of their own. */
  readonly visibleTo = worksHere;
  readonly log = { formats: { pool: formatMoney } };
}
