import { existsSync, statfsSync } from 'node:fs';

const FOLDER = '/dev/shm';
const NEEDED_BYTES = 4 * 1024 ** 3;

// The services start three times as fast in memory. Containers often have only 64 MB there.
if (!process.env.TMPDIR && existsSync(FOLDER)) {
  const { bavail, bsize } = statfsSync(FOLDER);
  if (bavail * bsize > NEEDED_BYTES) process.env.TMPDIR = FOLDER;
}
