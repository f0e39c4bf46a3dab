import { unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { LIMITS } from '../../contract/limits';
import { ApiError, invalid } from '../http/api-error';
import { type Grid, ROWS_ABOVE_HEADER, tooManyColumns, tooManyRows } from './grid';
const MOST_UNPACKED_BYTES = 10 * LIMITS.importBytes;
const LAST_ROW = 2 * LIMITS.importRows + ROWS_ABOVE_HEADER;
const SHEET = /^xl\/worksheets\/[^/]+\.xml$/;
const EMPTY_CELL = /<(\w+:)?c\s[^<>]*(\/>|><\/(\w+:)?c>)/g;
const EMPTY_ROW = /<(\w+:)?row\s[^<>]*(\/>|>\s*<\/(\w+:)?row>)/g;
const ADDRESS = /\sr=["']([A-Z]*)(\d+)["']/g;

const unreadable = (): ApiError =>
  invalid(
    'file',
    'The file is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.',
  );

/** A small archive can unpack to gigabytes. No part is let grow past the size that it declares. */
function unpack(bytes: Buffer): Record<string, Uint8Array> {
  let size = 0;
  return unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size > MOST_UNPACKED_BYTES) throw tooManyRows();
      return true;
    },
  });
}

const columnNumberOf = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);

/** The reader fills a whole rectangle up to the furthest cell, even one that is only formatted. */
function withoutEmptyCells(sheet: Uint8Array): Uint8Array {
  const xml = Buffer.from(sheet).toString().replace(EMPTY_CELL, '').replace(EMPTY_ROW, '');
  for (const [, column = '', row] of xml.matchAll(ADDRESS)) {
    if (Number(row) > LAST_ROW) throw tooManyRows();
    if (columnNumberOf(column) > LIMITS.importColumns) throw tooManyColumns();
  }
  return Buffer.from(xml);
}

/** A date cell has no time zone, and is read as UTC. */
function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return ['string', 'number', 'boolean'].includes(typeof cell) ? String(cell) : '';
}

/** One grid for each sheet. */
export async function xlsxGridsOf(bytes: Buffer): Promise<Grid[]> {
  try {
    const parts = Object.entries(unpack(bytes)).map(
      ([name, part]) => [name, SHEET.test(name) ? withoutEmptyCells(part) : part] as const,
    );
    const archive = zipSync(Object.fromEntries(parts), { level: 0 });
    const sheets = await readXlsxFile(Buffer.from(archive));
    return sheets.map(({ data }) => data.map((cells) => cells.map(textOf)));
  } catch (error) {
    throw error instanceof ApiError ? error : unreadable();
  }
}
