import type { ImportField } from '../../../contract/imports';
import { refusal, RowProblems } from '../../../platform/spreadsheets/cells';
import type { TableRow } from '../../../platform/spreadsheets/table-row';
import type { Entry } from './entry';

export type Cells = TableRow<ImportField>['cells'];

/** One row, while it is read. */
export class Row extends RowProblems {
  readonly notes: Entry['notes'] = [];
  readonly standIns: Entry['standIns'] = {};

  /** A sheet is strict, since its writer can correct it. A tool's export is taken as far as it fits. */
  constructor(
    readonly cells: Cells,
    readonly isStrict: boolean,
  ) {
    super();
  }

  field<Value>(field: ImportField, read: (cell: string) => Value): Value | undefined {
    return this.optional(this.cells[field], read);
  }

  doesNotFit(problem: string, remedy: string): undefined {
    if (this.isStrict) throw refusal(`${problem}. ${remedy}`);
    this.notes.push(problem);
  }
}
