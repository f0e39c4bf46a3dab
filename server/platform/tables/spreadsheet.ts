import { StreamableFile } from '@nestjs/common';
import writeExcelFile, { type Cell, type CellObject } from 'write-excel-file/node';
import { formatMoney } from '../../contract/numbers';
import { type SheetCell, type SheetColumn, totalsOfSheet } from '../../contract/time-sheets';
import { ReturnsFile } from '../http/responses';
import { printLayoutOf } from './print-layout';

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const MONEY_FORMAT = '#,##0"đ"';
const WIDEST = 50;
const CHARACTERS_IN_A_LINE = 42;
const LINE_POINTS = 13;

type Kind = SheetColumn<unknown>['kind'];

const STYLES: Record<Kind, CellObject> = {
  text: { align: 'left', indent: 1 },
  number: { align: 'right' },
  money: { align: 'right' },
  day: { align: 'center' },
};
const HEADER_AND_TOTALS: CellObject = { fontWeight: 'bold', backgroundColor: '#EEEEEE' };

export const ReturnsSpreadsheet = (summary: string): MethodDecorator =>
  ReturnsFile(XLSX_TYPE, summary);

/** LibreOffice does not make a row taller for wrapped text by itself. */
function wrappingOf(text: string): CellObject {
  const lines = Math.ceil(text.length / CHARACTERS_IN_A_LINE);
  return lines > 1 ? { wrap: true, height: lines * LINE_POINTS } : {};
}

/** Each cell is typed, so that text such as `=2+3` or `007` stays text, and a number a number. */
function cellOf(value: SheetCell, kind: Kind, rowStyle?: CellObject): Cell {
  if (value === null) return rowStyle ?? null;
  const style = { ...STYLES[kind], ...rowStyle };
  if (typeof value === 'string')
    return { ...style, ...wrappingOf(value), value, type: String, format: '@' };
  return { ...style, value, type: Number, format: kind === 'money' ? MONEY_FORMAT : undefined };
}

/** A number that does not fit is shown as ###. */
function widthOf(kind: Kind, cells: SheetCell[]): number {
  const lengthOf = (cell: SheetCell): number =>
    (kind === 'money' && typeof cell === 'number' ? formatMoney(cell) : String(cell ?? '')).length;
  const longest = cells.reduce<number>((most, cell) => Math.max(most, lengthOf(cell)), 0);
  return Math.min(WIDEST, Math.ceil(longest * 1.1) + (kind === 'day' ? 1 : 3));
}

/** A header, the rows, and their totals if they hold figures, as a download. */
export async function spreadsheetOf<Row>(
  name: string,
  columns: SheetColumn<Row>[],
  rows: Row[],
): Promise<StreamableFile> {
  const hasTotals = columns.some(({ kind }) => kind !== 'text');
  const values = [
    columns.map(({ header }) => header),
    ...rows.map((row) => columns.map((column) => column.cellOf(row))),
    ...(hasTotals ? [totalsOfSheet(columns, rows)] : []),
  ];
  const data = values.map((cells, line) => {
    const isTotals = hasTotals && line === values.length - 1;
    const rowStyle = line === 0 || isTotals ? HEADER_AND_TOTALS : undefined;
    return columns.map(({ kind }, index) => cellOf(cells[index] ?? null, kind, rowStyle));
  });
  const widths = columns.map(({ kind }, index) => {
    const cells = values.map((line) => line[index] ?? null);
    return { width: widthOf(kind, cells) };
  });

  const bytes = await writeExcelFile(
    data,
    {
      sheet: name,
      columns: widths,
      stickyRowsCount: 1,
      stickyColumnsCount: 2,
      orientation: 'landscape',
    },
    { fontFamily: 'Arial', fontSize: 10, features: [printLayoutOf(name)] },
  ).toBuffer();
  return new StreamableFile(bytes, {
    type: XLSX_TYPE,
    disposition: `attachment; filename="${name}.xlsx"`,
  });
}
