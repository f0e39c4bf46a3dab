import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

/** V8 keeps the room of start-up's garbage for over half a minute, which would hide a later rise. */
export const IDLE_SECONDS = 60;

export async function residentBytesOf(pid: number): Promise<number> {
  const kibibytes =
    process.platform === 'linux'
      ? /VmRSS:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1]
      : (await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)])).stdout;
  return Number(kibibytes) * 1024;
}

/** Counts a page that several processes share only once in all. Linux only. */
export async function proportionalBytesOf(pid: number): Promise<number> {
  const sums = await readFile(`/proc/${pid}/smaps_rollup`, 'utf8');
  return Number(/^Pss:\s*(\d+)/m.exec(sums)?.[1]) * 1024;
}
