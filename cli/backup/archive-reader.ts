import { createHash } from 'node:crypto';
import { createReadStream, type ReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { json, text } from 'node:stream/consumers';
import { extract } from 'tar-stream';
import { StartupError } from '../../server/platform/config/config';
import { areKnownMigrations } from '../../server/platform/database/migrate';
import { FORMAT, MANIFEST, type Manifest, SEAL_BYTES, sealOf } from './format';
import { Progress } from './progress';

export interface Entry {
  name: string;
  content: AsyncIterable<Buffer>;
}

const NEWER_BACKUP = 'A newer Weekline made this backup. Restore it with that version.';

/** A backup whose every byte has been checked. */
export class Archive {
  private constructor(
    private readonly path: string,
    private readonly size: number,
  ) {}

  static async open(path: string): Promise<Archive> {
    const found = await stat(path).catch(() => undefined);
    if (!found?.isFile()) throw new StartupError(`There is no file ${path}`);
    if ((await text(createReadStream(path, { end: MANIFEST.length - 1 }))) !== MANIFEST)
      throw new StartupError(`${path} is not a Weekline backup. If it is compressed, unpack it.`);

    const archive = new Archive(path, found.size - SEAL_BYTES);
    if (!(await archive.isIntact()))
      throw new StartupError(`${path} is damaged or cut short: its checksum does not match.`);
    return archive;
  }

  async manifest(): Promise<Manifest> {
    const entries = this.entries();
    const first = (await entries.next()).value as Entry;
    const manifest = (await json(first.content)) as Manifest;
    await entries.return(undefined);
    if (manifest.format > FORMAT || !areKnownMigrations(manifest.migrations))
      throw new StartupError(NEWER_BACKUP);
    return manifest;
  }

  /** Each entry must be read to its end before the next comes. */
  async *entries(label?: string): AsyncGenerator<Entry> {
    const entries = extract();
    const bytes = this.bytes(label).on('error', (error) => entries.destroy(error));
    try {
      for await (const entry of bytes.pipe(entries))
        yield { name: entry.header.name, content: entry as AsyncIterable<Buffer> };
    } finally {
      bytes.destroy();
    }
  }

  private async isIntact(): Promise<boolean> {
    if (this.size <= 0) return false;
    const hash = createHash('sha256');
    for await (const chunk of this.bytes('Checking')) hash.update(chunk as Buffer);
    const seal = await text(createReadStream(this.path, { start: this.size }));
    return seal === sealOf(hash.digest('hex'));
  }

  private bytes(label?: string): ReadStream {
    const stream = createReadStream(this.path, { end: this.size - 1 });
    if (!label) return stream;
    const progress = new Progress(label, this.size);
    return stream.pause().on('data', ({ length }) => progress.add(length));
  }
}
