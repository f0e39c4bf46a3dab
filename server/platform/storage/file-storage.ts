import type { Readable } from 'node:stream';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where files' bytes live. Also the injection token. */
export abstract class FileStorage {
  /** Creates the bucket or folder if it is missing, and rejects if it cannot be reached. */
  abstract prepare(): Promise<void>;
  /** Holds little in memory, and leaves nothing behind if `content` fails. */
  abstract write(key: string, content: AsyncIterable<Buffer>): Promise<void>;
  abstract read(key: string, range?: ByteRange): Promise<Readable>;
  abstract sizeOf(key: string): Promise<number>;
  abstract remove(key: string): Promise<void>;
  abstract keys(): AsyncIterable<string>;
}

export const isMissingFile = (error: unknown): boolean =>
  ['ENOENT', 'NoSuchKey'].includes((error as NodeJS.ErrnoException).code ?? '');
