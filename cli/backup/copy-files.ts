import type { Readable } from 'node:stream';
import { sumOf } from '../../server/contract/numbers';
import { type FileStorage, isMissingFile } from '../../server/platform/storage/file-storage';
import { STORAGE_TIMEOUT_MS } from '../../server/platform/storage/timeout-transport';
import { explained } from '../commands/lifecycle';
import type { ArchiveWriter } from './archive-writer';
import { fileNameOf } from './format';
import { Progress } from './progress';

export interface StoredFile {
  id: string;
  name: string;
  size: number;
  is_linked: boolean;
}

/** Gives up on a store that falls silent in mid-file. The time that the disk takes does not count. */
async function* withIdleTimeout(content: Readable): AsyncGenerator<Buffer> {
  const giveUp = (): void => void content.destroy(new Error('The file store does not answer'));
  let timer = setTimeout(giveUp, STORAGE_TIMEOUT_MS);
  try {
    for await (const chunk of content as AsyncIterable<Buffer>) {
      clearTimeout(timer);
      yield chunk;
      timer = setTimeout(giveUp, STORAGE_TIMEOUT_MS);
    }
  } finally {
    clearTimeout(timer);
  }
}

/** False if the store does not have it whole. */
async function copyFile(
  { id, size }: StoredFile,
  storage: FileStorage,
  archive: ArchiveWriter,
): Promise<boolean> {
  const content = await storage.read(id).catch((error: unknown) => {
    if (!isMissingFile(error)) throw error;
  });
  if (!content) return false;
  try {
    if ((await storage.sizeOf(id)) !== size) return false;
    await archive.add(fileNameOf(id), size, withIdleTimeout(content));
    return true;
  } finally {
    content.destroy();
  }
}

/** Returns those that the store does not have whole. */
export async function copyFiles(
  files: StoredFile[],
  storage: FileStorage,
  archive: ArchiveWriter,
): Promise<StoredFile[]> {
  const missing: StoredFile[] = [];
  const progress = new Progress('Copying files', sumOf(files.map(({ size }) => size + 1)));
  for (const file of files) {
    const isCopied = await copyFile(file, storage, archive).catch(
      explained(`The backup failed at the file ${file.id} ${JSON.stringify(file.name)}`),
    );
    if (!isCopied) missing.push(file);
    progress.add(file.size + 1);
  }
  return missing;
}
