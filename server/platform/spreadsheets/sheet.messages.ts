import { defineMessages } from '../../contract/messages';

export const SHEET_MESSAGES = defineMessages('spreadsheet', {
  empty: 'The file is empty',
  oldWorkbook:
    'The file is an old .xls workbook, or has a password. Save it as plain .xlsx or CSV.',
  damaged: 'The file is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.',
  notText: 'The file is neither CSV nor an .xlsx workbook, or it mixes two encodings',
  chooseEncoding:
    'The file is not in UTF-8, and does not say which encoding it is in. Save it as “CSV UTF-8” or as .xlsx, or choose its encoding.',
  wrongEncoding: 'The file is not in {encoding}. Choose another encoding.',
  unclosedQuote: 'Row {row} opens a quotation mark that is never closed',
  missingColumns: 'The file has no column headed {headers}',
  duplicateColumns: 'Columns “{first}” and “{second}” both mean {header}. Keep one.',
  noRows: 'The file has no rows under its header',
  badCell: '{problem}, not {cell}',
  badRow: '{problems}',
  tooManyRows: 'An import may hold at most {max, number} rows',
  tooManyColumns: 'An import may have at most {max} columns',
  tooManyCells:
    'A workbook may span at most {max, number} cells, counted from A1 to the last value of each sheet. Remove stray values, or other sheets.',
  tooLargeUnpacked: 'A workbook may unpack to at most {megabytes} MB. Split the file.',
  cellsTooLong:
    'The cells that an import reads may hold at most {max, number} characters in all. Split the file.',
  descriptionsTooLong:
    "An import's descriptions, with their formatting, may hold at most {max, number} characters in all. Split the file.",
  exportTooLong:
    'An exported workbook may hold at most {max, number} characters in all. Export less at a time.',
  dryRunMisspelt: 'Spell it dry_run',
});
