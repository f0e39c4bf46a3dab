import { unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { LIMITS } from '../../contract/limits';
import { ApiError, invalid } from '../http/api-error';
import { type Sheet, tooManyRows } from './grid';
import {
  formatsIn,
  mergesIn,
  sheetPartsIn,
  withoutEmptyCells,
  withoutHiddenSheets,
  withShownText,
} from './xlsx-xml';

const MOST_UNPACKED_BYTES = 10 * LIMITS.importBytes;
const SHEET = /^xl\/worksheets\/[^/]+\.xml$/;
const WORKBOOK = 'xl/workbook.xml';
const RELATIONS = 'xl/_rels/workbook.xml.rels';

type Parts = Record<string, Uint8Array>;

const xmlOf = (parts: Parts, name: string): string => Buffer.from(parts[name] ?? []).toString();

const unreadable = (): ApiError =>
  invalid(
    'file',
    'The file is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.',
  );

/** A small archive can unpack to gigabytes. No part is let grow past the size that it declares. */
function unpack(bytes: Buffer): Parts {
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

function asShown(parts: Parts): Parts {
  const formats = formatsIn(xmlOf(parts, 'xl/styles.xml'));
  const sheets = Object.keys(parts)
    .filter((name) => SHEET.test(name))
    .map(
      (name) =>
        [name, Buffer.from(withShownText(withoutEmptyCells(xmlOf(parts, name)), formats))] as const,
    );
  return {
    ...parts,
    ...Object.fromEntries(sheets),
    [WORKBOOK]: Buffer.from(withoutHiddenSheets(xmlOf(parts, WORKBOOK))),
  };
}

/** A date cell has no time zone, and is read as UTC. */
function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return ['string', 'number', 'boolean'].includes(typeof cell) ? String(cell) : '';
}

export async function xlsxSheetsOf(bytes: Buffer): Promise<Sheet[]> {
  try {
    const parts = asShown(unpack(bytes));
    const sheets = await readXlsxFile(Buffer.from(zipSync(parts, { level: 0 })));
    const partNames = sheetPartsIn(xmlOf(parts, WORKBOOK), xmlOf(parts, RELATIONS));
    // A sheet that is only a chart has no data.
    return sheets.map(({ sheet, data = [] }, index) => ({
      name: sheet,
      grid: data.map((cells) => cells.map(textOf)),
      merges: mergesIn(xmlOf(parts, partNames[index] ?? '')),
    }));
  } catch (error) {
    throw error instanceof ApiError ? error : unreadable();
  }
}
