import type { ImportChoices, ImportField, ImportFormat } from '../../../contract/imports';
import { essenceOf } from '../../../platform/tables/header';
import type { ImportForm } from '../../../platform/tables/import-form';
import { readTable, type Table } from '../../../platform/tables/table';
import { looksLikeJson, readTrelloBoard } from './trello-board';
import { WORK_TABLE } from './work-columns';

/** Whatever its format, a file is read into the same rows of text. */
export interface WorkFile extends Table<ImportField> {
  name: string;
  format: ImportFormat;
  warnings: string[];
}

/** By a header that only the tool's own export has. */
function formatOf({ columns }: Table<ImportField>): ImportFormat {
  const headers = columns.map(({ header }) => essenceOf(header));
  if (headers.includes('weeklineid')) return 'WEEKLINE';
  return headers.includes('issuekey') || headers.includes('workitemkey') ? 'JIRA' : 'SHEET';
}

export async function readWorkFile(
  { name, bytes }: ImportForm,
  { columns = {} }: ImportChoices,
): Promise<WorkFile> {
  if (looksLikeJson(bytes)) return { ...readTrelloBoard(bytes), name, format: 'TRELLO' };
  const table = await readTable(bytes, WORK_TABLE, new Map(Object.entries(columns)));
  return { ...table, name, format: formatOf(table), warnings: [] };
}
