import { FileJob } from '../file-jobs/file-job';
import type { TableShape } from './header';
import { readTable } from './table';

interface TableFile extends Pick<TableShape<string>, 'columns'> {
  bytes: Buffer;
}

export const READ_TABLE = new FileJob(__filename, ({ bytes, columns }: TableFile) =>
  readTable(bytes, columns),
);
