import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { programOf } from './process-identity';

/** What PostgreSQL logs as it refuses to start beside the children of a server that was killed. */
export const CHILDREN_STILL_RUN = /pre-existing shared memory block .* is still in use/;

/**
 * PostgreSQL obeys its lock file while any process has the id in it: a killed server that is not
 * reaped yet, or another program that got the id. It also refuses a file that a kill left empty.
 * Removing it is safe, since PostgreSQL finds a dead server's children by their shared memory.
 */
export function removeStaleLock(dataFolder: string): void {
  const file = join(dataFolder, 'postmaster.pid');
  if (!existsSync(file)) return;
  // A server in single-user mode writes its id with a minus.
  const pid = Math.abs(parseInt(readFileSync(file, 'utf8')));
  if (!pid || !/^post(gres|master)/.test(programOf(pid))) rmSync(file, { force: true });
}
