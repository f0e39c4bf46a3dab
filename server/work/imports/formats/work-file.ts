import type { ImportChoices, ImportField, ImportFormat } from '../../../contract/imports';
import { quantityOf } from '../../../contract/numbers';
import { essenceOf } from '../../../platform/spreadsheets/header';
import type { ImportForm } from '../../../platform/spreadsheets/import-form';
import { readTable, type Table } from '../../../platform/spreadsheets/table';
import type { TableRow } from '../../../platform/spreadsheets/table-row';
import { looksLikeJson, readTrelloBoard } from './trello-board';
import { WORK_TABLE } from './work-columns';

/** Whatever its format, a file is read into the same rows of text. */
export interface WorkFile extends Table<ImportField> {
  name: string;
  format: ImportFormat;
  warnings: string[];
}

const JIRA_HEADERS = [['issuekey'], ['workitemkey'], ['summary', 'issuetype']];
const TOTAL = /^((grand|sub)?totals?|sum|tong(cong)?)$/;

/** By the headers that only the tool's own export has. */
function formatOf({ columns }: Table<ImportField>): ImportFormat {
  const headers = new Set(columns.map(({ header }) => essenceOf(header)));
  if (headers.has('weeklineid')) return 'WEEKLINE';
  return JIRA_HEADERS.some((all) => all.every((each) => headers.has(each))) ? 'JIRA' : 'SHEET';
}

/** Says "Total", and otherwise holds only figures. */
function isTotals({ cells }: TableRow<ImportField>): boolean {
  const [words = '', ...more] = Object.values(cells).filter((cell) => /\p{L}/u.test(cell));
  return more.length === 0 && !!cells.estimate && TOTAL.test(essenceOf(words));
}

export async function readWorkFile(
  { name, ...file }: Pick<ImportForm, 'name' | 'bytes' | 'encoding'>,
  { columns = {} }: ImportChoices,
): Promise<WorkFile> {
  if (looksLikeJson(file.bytes)) return { ...readTrelloBoard(file), name, format: 'TRELLO' };
  const table = await readTable(file, WORK_TABLE, new Map(Object.entries(columns)));
  const totals = new Set(table.rows.filter(isTotals));
  return {
    ...table,
    name,
    format: formatOf(table),
    rows: table.rows.filter((row) => !totals.has(row)),
    warnings: totals.size > 0 ? [`Left out: ${quantityOf(totals.size, 'row')} of totals.`] : [],
  };
}
