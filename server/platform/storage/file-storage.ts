import type { Readable } from 'node:stream';

/** Where files' bytes live. Also the injection token. */
export abstract class FileStorage {
  /** Creates the bucket or folder if it is missing, and rejects if it cannot be reached. */
  abstract prepare(): Promise<void>;
  abstract write(key: string, content: Readable): Promise<void>;
  abstract read(key: string): Promise<Readable>;
  abstract remove(key: string): Promise<void>;
}
