// Rewrites the parts of a workbook, so that the reader gives what a person sees in it.
import { LIMITS } from '../../contract/limits';
import { ROWS_ABOVE_HEADER, tooManyColumns, tooManyRows } from './grid';

/** By the index of a cell's style: how it shows a whole number, as `"NV"000` shows 7 as NV007. */
export type CodeFormats = (((digits: string) => string) | undefined)[];

const LAST_ROW = 2 * LIMITS.importRows + ROWS_ABOVE_HEADER;
const HIDDEN_SHEET = /<(\w+:)?sheet\s[^<>]*state=["'](veryH|h)idden["'][^<>]*\/>/g;
const EMPTY_CELL = /<(\w+:)?c\s[^<>]*(\/>|><\/(\w+:)?c>)/g;
const EMPTY_ROW = /<(\w+:)?row\s[^<>]*(\/>|>\s*<\/(\w+:)?row>)/g;
const ADDRESS = /\sr=["']([A-Z]*)(\d+)["']/g;
const ERROR_TYPE = /(?<=\st=")e(?="[^<>]{0,100}>)/g;
const STYLED_NUMBER =
  /<c r="(\w+)" s="(\d+)"(?: t="n")?>(?:<f[^<>]*>(?:[^<>]*<\/f>)?)?<v>(\d+)<\/v>/g;
const CODE_FORMAT = /^(?:&quot;([\w-]{1,20})&quot;)?(0{2,20})$/;

const attributeOf = (tag: string, name: string): string | undefined =>
  new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1];

/** A hidden sheet is often last year's list, which nobody means to import. */
export const withoutHiddenSheets = (workbook: string): string => workbook.replace(HIDDEN_SHEET, '');

export function codeFormatsIn(styles: string): CodeFormats {
  const formatById = new Map(
    (styles.match(/<numFmt\s[^<>]*>/g) ?? []).map((tag) => [
      attributeOf(tag, 'numFmtId'),
      attributeOf(tag, 'formatCode'),
    ]),
  );
  const cellStyles = styles.slice(styles.indexOf('<cellXfs')).match(/<xf\b[^<>]*>/g) ?? [];
  return cellStyles.map((tag) => {
    const format = formatById.get(attributeOf(tag, 'numFmtId')) ?? '';
    const [, prefix = '', zeros] = CODE_FORMAT.exec(format) ?? [];
    return zeros ? (digits) => prefix + digits.padStart(zeros.length, '0') : undefined;
  });
}

const columnNumberOf = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);

/** The reader fills a whole rectangle up to the furthest cell, even one that is only formatted. */
export function withoutEmptyCells(sheet: string): string {
  const xml = sheet.replace(EMPTY_CELL, '').replace(EMPTY_ROW, '');
  for (const [, column = '', row] of xml.matchAll(ADDRESS)) {
    if (Number(row) > LAST_ROW) throw tooManyRows();
    if (columnNumberOf(column) > LIMITS.importColumns) throw tooManyColumns();
  }
  return xml;
}

/** The reader would drop a code's leading zeros, and give an error such as #N/A as an empty cell. */
export function withShownText(sheet: string, formats: CodeFormats): string {
  return sheet
    .replace(ERROR_TYPE, 'str')
    .replace(STYLED_NUMBER, (cell, address: string, style: string, digits: string) => {
      const format = formats[Number(style)];
      return format ? `<c r="${address}" t="str"><v>${format(digits)}</v>` : cell;
    });
}
