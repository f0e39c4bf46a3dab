import { LIMITS } from '../../contract/limits';
import { foldText } from '../../contract/text';
import { invalid } from '../http/api-error';
import { known } from '../records';
import { csvGridOf } from './csv-grid';
import { type Grid, ROWS_ABOVE_HEADER, type Sheet, tooManyColumns, tooManyRows } from './grid';
import { xlsxSheetsOf } from './xlsx-sheets';

export interface TableColumn {
  header: string;
  /** Other headers that mean the same. Case, accents, spaces and punctuation never matter. */
  alsoCalled?: string[];
  isRequired?: boolean;
}

export interface TableRow<Key extends string> {
  /** As a spreadsheet numbers it. */
  row: number;
  /** Empty cells are left out. */
  cells: Partial<Record<Key, string>>;
  /** Why its cells cannot be trusted. */
  problem?: string;
}

export interface Table<Key extends string> {
  rows: TableRow<Key>[];
  ignoredHeaders: string[];
  /** Those that hold something, besides the one that was read. */
  ignoredSheets: string[];
}

type Columns<Key extends string> = Record<Key, TableColumn>;

interface Header<Key extends string> {
  grid: Grid;
  index: number;
  /** What each of its cells stands for. */
  keys: (Key | undefined)[];
  likeness: number;
}

const ZIP = 'PK\x03\x04';
const FAILED_FORMULA = /^#(N\/A|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC)!|NAME\?)$/;
const OLD_OFFICE = '\xd0\xcf\x11\xe0';

/** "E-mail *" and "Start date (dd/mm/yyyy)" give email and startdate. */
const essenceOf = (header: string): string =>
  foldText(header.slice(0, LIMITS.name)).replace(/\(.*\)|[^a-z0-9]/g, '');

/** Drops what a spreadsheet adds to keep a cell as text: a leading apostrophe, or `="007"`. */
function tidy(cell: string): string {
  const text = cell
    .toWellFormed()
    .normalize('NFC')
    .replace(/[\0\u200b\ufeff]/g, '');
  return text
    .replaceAll('\u00a0', ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[=+\-@\d])/, '');
}

/** The row that names the most columns; of equals, the first. */
function headerIn<Key extends string>(grids: Grid[], columns: Columns<Key>): Header<Key> {
  const keyByName = new Map(
    Object.entries<TableColumn>(columns).flatMap(([key, { header, alsoCalled = [] }]) =>
      [header, ...alsoCalled].map((name) => [essenceOf(name), key as Key] as const),
    ),
  );
  let best: Header<Key> = { grid: [], index: 0, keys: [], likeness: 0 };
  for (const grid of grids) {
    for (const [index, cells] of grid.slice(0, ROWS_ABOVE_HEADER).entries()) {
      const keys = cells
        .slice(0, LIMITS.importColumns + 1)
        .map((cell) => keyByName.get(essenceOf(cell)));
      const likeness = new Set(keys.filter(Boolean)).size;
      if (likeness > best.likeness) best = { grid, index, keys, likeness };
    }
  }
  return best;
}

function assertUsable<Key extends string>(
  { grid, index, keys }: Header<Key>,
  columns: Columns<Key>,
): void {
  if (keys.length > LIMITS.importColumns) throw tooManyColumns();
  const entries = Object.entries<TableColumn>(columns);
  const missing = entries
    .filter(([key, { isRequired }]) => isRequired && !keys.includes(key as Key))
    .map(([, { header }]) => `“${header}”`);
  if (missing.length > 0)
    throw invalid('file', `The file has no column headed ${missing.join(', nor ')}`);

  for (const [key, { header }] of entries) {
    const [first, second] = known(grid[index]).filter((_, place) => keys[place] === key);
    if (second !== undefined)
      throw invalid('file', `Columns “${first}” and “${second}” both mean ${header}. Keep one.`);
  }
}

function problemIn(texts: string[], keys: unknown[], header: string[]): string | undefined {
  if (texts.slice(keys.length).some(Boolean))
    return 'The row has more cells than the header. Put quotation marks around a value that holds the separator.';
  const failed = texts.findIndex((text, place) => keys[place] && FAILED_FORMULA.test(text));
  if (failed < 0) return undefined;
  return `The formula under “${header[failed]}” gives ${texts[failed]}. Correct it, or empty the cell.`;
}

function rowsUnder<Key extends string>({ grid, index, keys }: Header<Key>): TableRow<Key>[] {
  const header = known(grid[index]).map(tidy);
  return grid.slice(index + 1).flatMap((untidy, offset): TableRow<Key>[] => {
    const texts = untidy.map(tidy);
    const filled = keys.flatMap((key, place) => (key && texts[place] ? [[key, texts[place]]] : []));
    const isHeaderAgain = keys.every((key, place) => !key || texts[place] === header[place]);
    if (filled.length === 0 || isHeaderAgain) return [];
    return [
      {
        row: index + offset + 2,
        cells: Object.fromEntries(filled) as TableRow<Key>['cells'],
        problem: problemIn(texts, keys, header),
      },
    ];
  });
}

async function sheetsOf<Key extends string>(
  bytes: Buffer,
  columns: Columns<Key>,
): Promise<Sheet[]> {
  if (bytes.length === 0) throw invalid('file', 'The file is empty');
  const signature = bytes.toString('latin1', 0, 4);
  if (signature === ZIP) return xlsxSheetsOf(bytes);
  if (signature === OLD_OFFICE)
    throw invalid(
      'file',
      'The file is an old .xls workbook, or has a password. Save it as plain .xlsx or CSV.',
    );
  return [{ name: '', grid: csvGridOf(bytes, (start) => headerIn([start], columns).likeness) }];
}

/** Reads CSV or .xlsx as people save them. A file that cannot be read is refused with its cause. */
export async function readTable<Key extends string>(
  bytes: Buffer,
  columns: Columns<Key>,
): Promise<Table<Key>> {
  const sheets = await sheetsOf(bytes, columns);
  const grids = sheets.map(({ grid }) => grid);
  const header = headerIn(grids, columns);
  assertUsable(header, columns);

  const rows = rowsUnder(header);
  if (rows.length === 0) throw invalid('file', 'The file has no rows under its header');
  if (rows.length > LIMITS.importRows) throw tooManyRows();

  const headers = known(header.grid[header.index]).map(tidy);
  return {
    rows,
    ignoredHeaders: headers.filter((text, place) => text && !header.keys[place]),
    ignoredSheets: sheets
      .filter(({ grid }) => grid !== header.grid && grid.length > 0)
      .map(({ name }) => name),
  };
}
