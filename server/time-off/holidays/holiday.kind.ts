import { worksHere } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('holiday')
export class HolidayKind implements RecordKind {
  readonly visibleTo = worksHere;
}
