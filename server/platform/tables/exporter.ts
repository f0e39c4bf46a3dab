import { Injectable, StreamableFile } from '@nestjs/common';
import { csvOf } from '../../contract/csv';
import type { SheetCell, SheetColumn } from '../../contract/time-sheets';
import type { RequestContext } from '../access/request-context';
import { ReturnsFile } from '../http/responses';
import { loggedEvent } from '../unit-of-work/domain-event';
import { UnitOfWork } from '../unit-of-work/unit-of-work';
import { spreadsheetOf } from './spreadsheet';

export interface CsvSheet {
  /** Without the extension. */
  name: string;
  projectId: string | null;
  header: string[];
  rows: SheetCell[][];
}

export const ReturnsCsv = (summary: string): MethodDecorator => ReturnsFile('text/csv', summary);

@Injectable()
export class Exporter {
  constructor(private readonly unitOfWork: UnitOfWork) {}

  async export<Row>(
    context: RequestContext,
    name: string,
    columns: SheetColumn<Row>[],
    rows: Row[],
  ): Promise<StreamableFile> {
    const file = await spreadsheetOf(name, columns, rows);
    await this.log(context, name, rows.length);
    return file;
  }

  async exportCsv(
    context: RequestContext,
    { name, projectId, header, rows }: CsvSheet,
  ): Promise<StreamableFile> {
    await this.log(context, name, rows.length, projectId);
    return new StreamableFile(Buffer.from(csvOf([header, ...rows])), {
      type: 'text/csv; charset=utf-8',
      disposition: `attachment; filename="${name}.csv"`,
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
    return this.unitOfWork.run(context, (work) => Promise.resolve(work.emit(event)));
  }
}
