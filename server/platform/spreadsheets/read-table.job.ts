import { FileJob } from '../file-jobs/file-job';
import type { TextFile } from './encoding';
import type { TableShape } from './header';
import { readTable } from './table';

type TableFile = TextFile & Pick<TableShape<string>, 'columns'>;

export const READ_TABLE = new FileJob(__filename, ({ columns, ...file }: TableFile) =>
  readTable(file, columns),
);
