import { Injectable, StreamableFile } from '@nestjs/common';
import { csvLineOf, csvOf } from '../../contract/csv';
import type { Locale } from '../../contract/locale';
import { textOf } from '../../contract/message-text';
import { type Phrase, type Words } from '../../contract/messages';
import { type SheetCell, type SheetColumn, totalsOfSheet } from '../../contract/time-sheets';
import { Authenticator } from '../access/actor';
import type { RequestContext } from '../access/request-context';
import { whileAllowed } from '../access/while-allowed';
import { FileJobs } from '../file-jobs/file-jobs';
import { ReturnsFile } from '../http/responses';
import { streamedText } from '../http/streamed-text';
import { inLocale, textIn } from '../locale/in-locale';
import { loggedEvent } from '../unit-of-work/domain-event';
import { UnitOfWork } from '../unit-of-work/unit-of-work';
import type { LongList } from '../utils/streamed-list';
import { mapInTimeSlices } from '../utils/time-slices';
import { SHEET_MESSAGES } from './sheet.messages';
import { TextBudget } from './text-budget';
import { WRITE_WORKBOOK } from './write-workbook.job';

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export interface CsvSheet {
  /** Without the extension. */
  name: string;
  projectId: string | null;
  header: Words[];
  rows: LongList<SheetCell[]>;
  rowCount: number;
}

export const ReturnsCsv = (summary: string): MethodDecorator => ReturnsFile('text/csv', summary);

export const ReturnsSpreadsheet = (summary: string): MethodDecorator =>
  ReturnsFile(XLSX_TYPE, summary);

/** Excel allows 31 characters, and few signs. */
const sheetNameOf = (title: string): string => title.replace(/[^\p{L}\p{N}-]/gu, ' ').slice(0, 31);

async function* linesOf({ header, rows }: CsvSheet, locale: Locale): AsyncGenerator<string> {
  yield csvOf([header.map((words) => textIn(locale, words))]);
  for await (const cells of rows) yield csvLineOf(cells);
}

@Injectable()
export class Exporter {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly fileJobs: FileJobs,
    private readonly authenticator: Authenticator,
  ) {}

  /**
   * A header, the rows, their totals if they hold figures, and any notes. Only rows of text may be streamed.
   * The file has the English name, and its sheet the reader's, which is printed as its title.
   */
  async export<Row>(
    context: RequestContext,
    name: Phrase,
    columns: SheetColumn<Row>[],
    rows: LongList<Row>,
    notes: Words[] = [],
  ): Promise<StreamableFile> {
    const { locale } = context.actor;
    const budget = new TextBudget(SHEET_MESSAGES.exportTooLong);
    const lines = await mapInTimeSlices(rows, (row) => {
      const cells = inLocale(locale, () => columns.map((column) => column.cellOf(row)));
      budget.spend(cells);
      return cells;
    });
    const hasTotals = Array.isArray(rows) && columns.some(({ kind }) => kind !== 'text');
    const totals = hasTotals ? inLocale(locale, () => totalsOfSheet(columns, rows)) : undefined;
    const file = await this.workbook(context, name, columns, lines, totals, notes);
    await this.log(context, textOf(name), lines.length);
    return file;
  }

  /** Only the header. It holds no data, so it is not logged. */
  template(context: RequestContext, name: Phrase, headers: Words[]): Promise<StreamableFile> {
    return this.workbook(
      context,
      name,
      headers.map((header) => ({ header, kind: 'text' })),
      [],
    );
  }

  async exportCsv(context: RequestContext, sheet: CsvSheet): Promise<StreamableFile> {
    await this.log(context, sheet.name, sheet.rowCount, sheet.projectId);
    const rows = whileAllowed(this.authenticator, context.actor, sheet.rows);
    return streamedText(linesOf({ ...sheet, rows }, context.actor.locale), {
      type: 'text/csv; charset=utf-8',
      disposition: `attachment; filename="${sheet.name}.csv"`,
    });
  }

  private async workbook(
    context: RequestContext,
    name: Phrase,
    columns: Pick<SheetColumn<unknown>, 'header' | 'kind' | 'decimals'>[],
    lines: SheetCell[][],
    totals?: SheetCell[],
    notes: Words[] = [],
  ): Promise<StreamableFile> {
    const { bytes } = await this.fileJobs.run(context, WRITE_WORKBOOK, {
      name: sheetNameOf(textIn(context.actor.locale, name)),
      columns: columns.map(({ kind, decimals }) => ({ kind, decimals })),
      notes: notes.map((words) => textIn(context.actor.locale, words)),
      values: [
        columns.map(({ header }) => textIn(context.actor.locale, header)),
        ...lines,
        ...(totals ? [totals] : []),
      ],
      hasTotals: !!totals,
    });
    return new StreamableFile(bytes, {
      type: XLSX_TYPE,
      disposition: `attachment; filename="${textOf(name)}.xlsx"`,
    });
  }

  /** Exports are reads, but the log must show who took which figures out. */
  private log(
    context: RequestContext,
    name: string,
    rows: number,
    project_id: string | null = null,
  ): Promise<void> {
    const subject = { kind: 'export', id: crypto.randomUUID(), name, project_id } as const;
    const event = { ...loggedEvent('sheet.exported', subject), after: { rows } };
    return this.unitOfWork.run(context, (tx) => Promise.resolve(tx.emit(event)));
  }
}
