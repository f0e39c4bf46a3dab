// A backup is a tar archive, followed by one line that holds the SHA-256 of all before it.
// In order: the manifest; each table's rows, as PostgreSQL's COPY text in gzipped parts; each file.

export const FORMAT = 1;
export const MANIFEST = 'weekline-backup.json';

export interface Table {
  name: string;
  columns: string[];
}

export interface Manifest {
  format: number;
  /** Of the Weekline that wrote it. Only `migrations` decides who can read it. */
  version: string;
  created_at: string;
  migrations: string[];
  tables: Table[];
  sequences: Record<string, number>;
  file_count: number;
}

export const partNameOf = (table: string, part: number): string => `tables/${table}/${part}.tsv.gz`;
export const tableOfPart = (name: string): string | undefined =>
  /^tables\/(\w+)\/\d+\.tsv\.gz$/.exec(name)?.[1];

export const fileNameOf = (id: string): string => `files/${id}`;
export const fileIdOf = (name: string): string | undefined =>
  /^files\/([\da-f-]{36})$/.exec(name)?.[1];

export const sealOf = (sha256: string): string => `\nweekline-backup sha256 ${sha256}\n`;
export const SEAL_BYTES = sealOf('0'.repeat(64)).length;
