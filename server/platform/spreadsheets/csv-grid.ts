import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS } from '../../contract/limits';
import { invalid } from '../errors/api-error';
import { decodeText, type TextFile } from './encoding';
import { type Grid, ROWS_ABOVE_HEADER, tooManyRows } from './grid';
import { SHEET_MESSAGES } from './sheet.messages';

const SEPARATORS = [',', ';', '\t', '|'];
/** Room for an empty row after each one. */
const MOST_RECORDS = 2 * LIMITS.importRows + ROWS_ABOVE_HEADER;

const OPTIONS = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** Before the separator is known, quotes may seem not to match. */
function startOf(text: string, delimiter: string): Grid {
  return parse(text, {
    ...OPTIONS,
    delimiter,
    to: ROWS_ABOVE_HEADER,
    skip_records_with_error: true,
  });
}

/** `likenessOf` says how well a grid's start fits the expected header, which settles the separator. */
export function csvGridOf(file: TextFile, likenessOf: (start: Grid) => number): Grid {
  // Spreadsheets pad a sheet with rows of bare separators.
  const text = withoutEmptyEnd(withoutFence(decodeText(file)));
  const scores = SEPARATORS.map((separator) => likenessOf(startOf(text, separator)));
  const delimiter = SEPARATORS[scores.indexOf(Math.max(...scores))];

  try {
    const grid = parse(text, { ...OPTIONS, delimiter, to: MOST_RECORDS + 1 });
    if (grid.length > MOST_RECORDS) throw tooManyRows();
    return grid;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + 1;
    throw invalid('file', SHEET_MESSAGES.unclosedQuote({ row }));
  }
}

/** CSV that was copied from a chat may come in its code fence. The first line stays, as a title. */
const withoutFence = (text: string): string =>
  text.startsWith('```') ? text.trimEnd().replace(/[\r\n]```$/, '') : text;

function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;\p{Cc}]/u.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
