import type { Day } from '../../../contract/dates';
import type { RowOutcome } from '../../../platform/spreadsheets/import-form';
import type { Entry } from '../reading/entry';
import type { DoubtfulRow } from '../work-imports.dto';
import type { WorkKind, WorkRecord, WorkValues } from '../work-values';
import type { ImportedRow } from './earlier-records';
import type { Placement } from './placement';

export interface Addition {
  id: string;
  kind: WorkKind;
  entry: Entry;
  values: WorkValues;
  parentId: string | null;
  placement: Placement | null;
  doneOn: Day | null;
}

export interface RecordUpdate {
  record: WorkRecord;
  current: WorkValues;
  changes: Partial<WorkValues>;
  /** For a task that leaves the backlog with no week or goal. */
  placement: Placement | null;
  doneOn: Day | null;
}

export interface Plan {
  additions: Addition[];
  updates: RecordUpdate[];
  /** Those that are new, or have a new baseline. */
  importedRows: ImportedRow[];
  rows: RowOutcome[];
  doubtfulRows: DoubtfulRow[];
}
