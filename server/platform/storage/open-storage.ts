import { fileURLToPath } from 'node:url';
import { BucketStorage } from './bucket-storage';
import type { FileStorage } from './file-storage';
import { FolderStorage } from './folder-storage';

export function openStorage(address: string): FileStorage {
  const url = new URL(address);
  return url.protocol === 'file:' ? new FolderStorage(fileURLToPath(url)) : new BucketStorage(url);
}
