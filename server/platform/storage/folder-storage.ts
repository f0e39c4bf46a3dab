import { createWriteStream } from 'node:fs';
import { mkdir, open, opendir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type ByteRange, FileStorage } from './file-storage';

/** Stands in for a bucket on machines where MinIO cannot be had. */
export class FolderStorage implements FileStorage {
  constructor(private readonly folder: string) {}

  async prepare(): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
  }

  async write(key: string, content: AsyncIterable<Buffer>): Promise<void> {
    await this.prepare();
    const partial = this.partialPathOf(key);
    try {
      await pipeline(content, createWriteStream(partial, { flush: true }));
      await rename(partial, this.pathOf(key));
    } finally {
      await rm(partial, { force: true });
    }
  }

  async read(key: string, range?: ByteRange): Promise<Readable> {
    return (await open(this.pathOf(key))).createReadStream(range);
  }

  async *keys(): AsyncGenerator<string> {
    for await (const { name } of await opendir(this.folder)) yield unescape(name);
  }

  async sizeOf(key: string): Promise<number> {
    return (await stat(this.pathOf(key))).size;
  }

  /** Also what a crash left of a write. */
  async remove(key: string): Promise<void> {
    await rm(this.partialPathOf(key), { force: true });
    await rm(this.pathOf(key), { force: true });
  }

  private partialPathOf(key: string): string {
    return `${this.pathOf(key)}.partial`;
  }

  private pathOf(key: string): string {
    return join(this.folder, encodeURIComponent(key).replaceAll('.', '%2E'));
  }
}
