import { isStaff, type Viewer, worksHere } from '../../contract/people';
import { exists, type Rule, type Sql, sql } from '../../platform/database/sql';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('process')
export class ProcessKind implements RecordKind {
  /** Wider than `processVisibleTo`, so that a participant who has left keeps their notification. Only they get one. */
  visibleTo(viewer: Viewer, id: Sql): Rule {
    if (isStaff(viewer)) return true;
    return (
      worksHere(viewer) &&
      exists(sql`working_processes WHERE id = ${id} AND project_id IS NOT NULL`)
    );
  }
}
