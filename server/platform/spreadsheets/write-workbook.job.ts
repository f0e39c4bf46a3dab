import writeExcelFile, { type Cell, type CellObject } from 'write-excel-file/node';
import { formatMoney } from '../../contract/numbers';
import type { SheetCell, SheetColumn } from '../../contract/time-sheets';
import { FileJob } from '../file-jobs/file-job';
import { printLayoutOf } from './print-layout';

const MONEY_FORMAT = '#,##0"đ"';
const WIDEST = 50;
const CHARACTERS_IN_A_LINE = 42;
const LINE_POINTS = 13;

type Column = Pick<SheetColumn<unknown>, 'kind' | 'decimals'>;
type Kind = Column['kind'];

const STYLES: Record<Kind, CellObject> = {
  text: { align: 'left', indent: 1 },
  number: { align: 'right' },
  money: { align: 'right' },
  day: { align: 'center' },
};
const HEADER_AND_TOTALS: CellObject = { fontWeight: 'bold', backgroundColor: '#EEEEEE' };

/** LibreOffice does not make a row taller for wrapped text by itself. */
function wrappingOf(text: string): CellObject {
  const lines = Math.ceil(text.length / CHARACTERS_IN_A_LINE);
  return lines > 1 ? { wrap: true, height: lines * LINE_POINTS } : {};
}

function formatOf({ kind, decimals }: Column): string | undefined {
  if (kind === 'money') return MONEY_FORMAT;
  return decimals === undefined ? undefined : `#,##${(0).toFixed(decimals)}`;
}

/** Each cell is typed, so that text such as `=2+3` or `007` stays text, and a number a number. */
function cellOf(value: SheetCell, column: Column, rowStyle?: CellObject): Cell {
  if (value === null) return rowStyle ?? null;
  const style = { ...STYLES[column.kind], ...rowStyle };
  if (typeof value === 'string')
    return { ...style, ...wrappingOf(value), value, type: String, format: '@' };
  return { ...style, value, type: Number, format: formatOf(column) };
}

/** A number that does not fit is shown as ###. */
function widthOf({ kind, decimals }: Column, cells: SheetCell[]): number {
  const lengthOf = (cell: SheetCell): number =>
    typeof cell === 'number' && (kind === 'money' || decimals !== undefined)
      ? formatMoney(cell).length + (decimals ?? 0)
      : String(cell ?? '').length;
  const longest = cells.reduce<number>((most, cell) => Math.max(most, lengthOf(cell)), 0);
  return Math.min(WIDEST, Math.ceil(longest * 1.1) + (kind === 'day' ? 1 : 3));
}

interface Workbook {
  name: string;
  columns: Column[];
  /** The header first, and the totals last. */
  values: SheetCell[][];
  hasTotals: boolean;
  /** Lines of text under the table. */
  notes: string[];
}

async function write({
  name,
  columns,
  values,
  hasTotals,
  notes,
}: Workbook): Promise<{ bytes: Buffer }> {
  const data = values.map((cells, line) => {
    const isTotals = hasTotals && line === values.length - 1;
    const rowStyle = line === 0 || isTotals ? HEADER_AND_TOTALS : undefined;
    return columns.map((column, index) => cellOf(cells[index] ?? null, column, rowStyle));
  });
  if (notes.length > 0)
    data.push([], ...notes.map((value) => [{ value, type: String, format: '@' }]));
  const widths = columns.map((column, index) => {
    const cells = values.map((line) => line[index] ?? null);
    return { width: widthOf(column, cells) };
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
    // eslint-disable-next-line weekline/no-bare-text -- a font
    { fontFamily: 'Arial', fontSize: 10, features: [printLayoutOf(name)] },
  ).toBuffer();
  return { bytes };
}

export const WRITE_WORKBOOK = new FileJob(__filename, write);
