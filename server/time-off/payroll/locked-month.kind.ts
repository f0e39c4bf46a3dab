import { worksHere } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('locked-month')
export class LockedMonthKind implements RecordKind {
  readonly visibleTo = worksHere;
}
