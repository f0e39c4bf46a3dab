import { isAdmin, isStaff } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('role')
export class RoleKind implements RecordKind {
  readonly visibleTo = isStaff;
  readonly notifications = { shownIf: isAdmin };
}
