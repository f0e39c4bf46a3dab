import { applyDecorators, StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiProduces } from '@nestjs/swagger';
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import { type SheetCell, type SheetColumn, totalsOfSheet } from '../../contract/time-sheets';

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const MONEY_FORMAT = '#,##0"đ"';
const NARROWEST = { text: 10, number: 9, money: 14, day: 4.5 };
const WIDEST = 50;

export const ReturnsSpreadsheet = (summary: string): MethodDecorator =>
  applyDecorators(
    ApiOperation({ summary }),
    ApiProduces(XLSX_TYPE),
    ApiOkResponse({ schema: { type: 'string', format: 'binary' } }),
  );

/** Each cell is typed, so that text such as `=2+3` or `007` stays text, and a number a number. */
function cellOf(value: SheetCell, kind: SheetColumn<unknown>['kind'], isBold = false): Cell {
  if (value === null) return null;
  const style = isBold ? { fontWeight: 'bold' as const } : {};
  if (typeof value === 'string')
    return {
      ...style,
      value,
      type: String,
      format: '@',
      align: kind === 'text' ? 'left' : 'right',
    };
  return { ...style, value, type: Number, format: kind === 'money' ? MONEY_FORMAT : undefined };
}

function widthOf(
  { header, kind }: Pick<SheetColumn<unknown>, 'header' | 'kind'>,
  cells: SheetCell[],
): number {
  const longest = cells.reduce<number>(
    (most, cell) => Math.max(most, String(cell ?? '').length),
    header.length,
  );
  return Math.min(WIDEST, Math.max(NARROWEST[kind], longest * (kind === 'money' ? 1.5 : 1.1) + 2));
}

/** A header, the rows and their totals, as a download. */
export async function spreadsheetOf<Row>(
  name: string,
  columns: SheetColumn<Row>[],
  rows: Row[],
): Promise<StreamableFile> {
  const totals = totalsOfSheet(columns, rows);
  const data = [
    columns.map(({ header, kind }) => cellOf(header, kind, true)),
    ...rows.map((row) => columns.map((column) => cellOf(column.cellOf(row), column.kind))),
    columns.map(({ kind }, index) => cellOf(totals[index] ?? null, kind, true)),
  ];
  const bytes = await writeExcelFile(data, {
    sheet: name,
    columns: columns.map((column) => ({ width: widthOf(column, rows.map(column.cellOf)) })),
    stickyRowsCount: 1,
    stickyColumnsCount: 2,
    orientation: 'landscape',
  }).toBuffer();
  return new StreamableFile(bytes, {
    type: XLSX_TYPE,
    disposition: `attachment; filename="${name}.xlsx"`,
  });
}
