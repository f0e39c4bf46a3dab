import { unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { LIMITS } from '../../contract/limits';
import { ApiError, invalid } from '../http/api-error';
import { type Sheet, tooManyRows } from './grid';
import { codeFormatsIn, withoutEmptyCells, withoutHiddenSheets, withShownText } from './xlsx-xml';

const MOST_UNPACKED_BYTES = 10 * LIMITS.importBytes;
const SHEET = /^xl\/worksheets\/[^/]+\.xml$/;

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

function asShown(parts: Record<string, Uint8Array>): Record<string, Uint8Array> {
  const xmlOf = (name: string): string => Buffer.from(parts[name] ?? []).toString();
  const formats = codeFormatsIn(xmlOf('xl/styles.xml'));
  const sheets = Object.keys(parts)
    .filter((name) => SHEET.test(name))
    .map(
      (name) =>
        [name, Buffer.from(withShownText(withoutEmptyCells(xmlOf(name)), formats))] as const,
    );
  return {
    ...parts,
    ...Object.fromEntries(sheets),
    'xl/workbook.xml': Buffer.from(withoutHiddenSheets(xmlOf('xl/workbook.xml'))),
  };
}

/** A date cell has no time zone, and is read as UTC. */
function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return ['string', 'number', 'boolean'].includes(typeof cell) ? String(cell) : '';
}

export async function xlsxSheetsOf(bytes: Buffer): Promise<Sheet[]> {
  try {
    const archive = zipSync(asShown(unpack(bytes)), { level: 0 });
    const sheets = await readXlsxFile(Buffer.from(archive));
    // A sheet that is only a chart has no data.
    return sheets.map(({ sheet, data = [] }) => ({
      name: sheet,
      grid: data.map((cells) => cells.map(textOf)),
    }));
  } catch (error) {
    throw error instanceof ApiError ? error : unreadable();
  }
}
