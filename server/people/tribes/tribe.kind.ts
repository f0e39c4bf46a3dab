import { anyoneSignedIn } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('tribe')
export class TribeKind implements RecordKind {
  readonly visibleTo = anyoneSignedIn;
}
