import { statfs } from 'node:fs/promises';
import { constants } from 'node:os';

/** The file system's codes, then MinIO's, then that of Ceph and others. */
const CODES = new Set<unknown>([
  'ENOSPC',
  'EDQUOT',
  'XMinioStorageFull',
  'XMinioAdminBucketQuotaExceeded',
  // Weekline sends each part whole, so MinIO means that it could not write the part's end.
  'IncompleteBody',
  'QuotaExceeded',
]);

/** Node.js 20 has no name for EDQUOT, and gives its number alone. */
const QUOTA_ERRNO = -constants.errno.EDQUOT;

export function isOutOfSpace(error: unknown): boolean {
  const { code, errno } = (error ?? {}) as NodeJS.ErrnoException;
  return CODES.has(code) || errno === QUOTA_ERRNO;
}

/** PostgreSQL stops when a new 16 MB file of its log does not fit, and needs more to recover. */
const LEAST_FREE_BYTES = 32 * 1024 * 1024;

/** False where it cannot be told, as for a folder that is not made yet. */
export function isDiskFull(folder: string): Promise<boolean> {
  return statfs(folder).then(
    ({ bavail, bsize, blocks, ffree, files }) =>
      // A file system without a fixed number of blocks or files reports none of them.
      (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) || (files > 0 && ffree === 0),
    () => false,
  );
}
