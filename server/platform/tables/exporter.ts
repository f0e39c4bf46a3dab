import { Injectable, type StreamableFile } from '@nestjs/common';
import type { SheetColumn } from '../../contract/time-sheets';
import type { RequestContext } from '../access/request-context';
import { type DomainEvent, loggedEvent } from '../unit-of-work/domain-event';
import { UnitOfWork } from '../unit-of-work/unit-of-work';
import { spreadsheetOf } from './spreadsheet';

/** Exports are reads, but the log must show who took which figures out. */
function exportEvent(name: string, rowCount: number): DomainEvent {
  const subject = { kind: 'export', id: crypto.randomUUID(), name, project_id: null } as const;
  return { ...loggedEvent('sheet.exported', subject), after: { rows: rowCount } };
}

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
    await this.unitOfWork.run(context, (work) =>
      Promise.resolve(work.emit(exportEvent(name, rows.length))),
    );
    return file;
  }
}
