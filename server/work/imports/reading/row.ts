import type { ImportField } from '../../../contract/imports';
import { textOf } from '../../../contract/message-text';
import type { Message } from '../../../contract/messages';
import { refusal, RowProblems } from '../../../platform/spreadsheets/cells';
import type { TableRow } from '../../../platform/spreadsheets/table-row';
import { IMPORT_ERRORS } from '../import.messages';
import type { Entry } from './entry';

export type Cells = TableRow<ImportField>['cells'];

/** One row, while it is read. */
export class Row extends RowProblems {
  readonly notes: Entry['notes'] = [];
  readonly fallbacks: Entry['fallbacks'] = {};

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

  doesNotFit(problem: Message, remedy: Message): undefined {
    if (this.isStrict) throw refusal(IMPORT_ERRORS.withRemedy({ problem, remedy }));
    this.notes.push(textOf(problem));
  }
}
