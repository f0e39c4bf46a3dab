import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { pack } from 'tar-stream';
import { sealOf } from './format';

async function* sealed(archive: AsyncIterable<Buffer>): AsyncGenerator<Buffer | string> {
  const hash = createHash('sha256');
  for await (const chunk of archive) {
    hash.update(chunk);
    yield chunk;
  }
  yield sealOf(hash.digest('hex'));
}

/** Streams entries into a new file that only its owner can read. */
export class ArchiveWriter {
  private readonly archive = pack();
  private readonly written: Promise<void>;

  constructor(path: string) {
    const file = createWriteStream(path, { flags: 'wx', mode: 0o600, flush: true });
    this.written = pipeline(sealed(this.archive as AsyncIterable<Buffer>), file);
    // A failure, such as a full disk, is thrown by whichever call comes next.
    this.written.catch(() => undefined);
  }

  addWhole(name: string, content: Buffer): Promise<void> {
    return this.add(name, content.length, [content]);
  }

  async add(
    name: string,
    size: number,
    content: Iterable<Buffer> | AsyncIterable<Buffer>,
  ): Promise<void> {
    if (this.archive.destroyed) await this.written;
    const entry = this.archive.entry({ name, size, mode: 0o600 });
    await Promise.race([this.written, pipeline(content, entry)]);
  }

  /** Resolves once all of it is on the disk. */
  finish(): Promise<void> {
    this.archive.finalize();
    return this.written;
  }
}
