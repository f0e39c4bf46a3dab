import type { ImportChoices, ImportField, ImportFormat } from '../../../contract/imports';
import type { Locale } from '../../../contract/locale';
import { msg, type Words } from '../../../contract/messages';
import { inLocale } from '../../../platform/locale/in-locale';
import { essenceOf, spellingsOf } from '../../../platform/spreadsheets/header';
import type { ImportForm } from '../../../platform/spreadsheets/import-form';
import { readTable, type Table } from '../../../platform/spreadsheets/table';
import type { TableRow } from '../../../platform/spreadsheets/table-row';
import { looksLikeJson, readTrelloBoard } from './trello-board';
import { WORK_TABLE } from './work-columns';

/** Whatever its format, a file is read into the same rows of text. */
export interface WorkFile extends Table<ImportField> {
  name: string;
  format: ImportFormat;
  warnings: Words[];
}

const JIRA_HEADERS = [['issuekey'], ['workitemkey'], ['summary', 'issuetype']];
const TOTAL = /^((grand|sub)?totals?|sum|tong(cong)?)$/;

/** By the headers that only the tool's own export has. */
function formatOf({ columns }: Table<ImportField>): ImportFormat {
  const headers = new Set(columns.map(({ header }) => essenceOf(header)));
  if (spellingsOf(WORK_TABLE.weekline_id).some((each) => headers.has(each))) return 'WEEKLINE';
  return JIRA_HEADERS.some((all) => all.every((each) => headers.has(each))) ? 'JIRA' : 'SHEET';
}

/** Says "Total", and otherwise holds only figures. */
function isTotals({ cells }: TableRow<ImportField>): boolean {
  const [words = '', ...more] = Object.values(cells).filter((cell) => /\p{L}/u.test(cell));
  return more.length === 0 && !!cells.estimate && TOTAL.test(essenceOf(words));
}

export async function readWorkFile(
  { name, ...file }: Pick<ImportForm, 'name' | 'bytes' | 'encoding'>,
  choices: ImportChoices,
  locale: Locale,
): Promise<WorkFile> {
  if (looksLikeJson(file.bytes))
    return { ...inLocale(locale, () => readTrelloBoard(file, choices)), name, format: 'TRELLO' };
  const table = await readTable(file, WORK_TABLE, new Map(Object.entries(choices.columns ?? {})));
  const totals = new Set(table.rows.filter(isTotals));
  return {
    ...table,
    name,
    format: formatOf(table),
    rows: table.rows.filter((row) => !totals.has(row)),
    warnings:
      totals.size > 0
        ? [
            msg('Left out: {count, plural, one {# row} other {# rows}} of totals.', {
              count: totals.size,
            }),
          ]
        : [],
  };
}
