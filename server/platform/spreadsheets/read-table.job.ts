import type { Phrase } from '../../contract/messages';
import { FileJob } from '../file-jobs/file-job';
import type { TextFile } from './encoding';
import type { TableColumn } from './header';
import { readTable } from './table';

interface TableFile extends TextFile {
  /** No header is a code, since the child does not load the module that would define it. */
  columns: Record<string, TableColumn & { header: Phrase }>;
}

export const READ_TABLE = new FileJob(__filename, ({ columns, ...file }: TableFile) =>
  readTable(file, columns),
);
