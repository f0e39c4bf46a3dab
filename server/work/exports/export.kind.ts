import { isAdmin } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('export')
export class ExportKind implements RecordKind {
  readonly visibleTo = isAdmin;
}
