import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { sumOf } from '../server/contract/numbers';

const MS_IN_A_TICK = 10;

/** A process and all that descend from it. */
export async function familyOf(root: number): Promise<{ pid: number; command: string }[]> {
  const { stdout } = await promisify(execFile)('ps', ['-eo', 'pid=,ppid=,args=']);
  const all = [...stdout.matchAll(/^ *(\d+) +(\d+) (.*)$/gm)];
  const pids = new Set([root]);
  for (const parent of pids)
    for (const [, pid, ppid] of all) if (Number(ppid) === parent) pids.add(Number(pid));
  return all
    .map(([, pid, , command = '']) => ({ pid: Number(pid), command }))
    .filter(({ pid }) => pids.has(pid));
}

/** The CPU time of these processes, and of their children that have ended. Linux only. */
export async function cpuMsOf(processes: { pid: number }[]): Promise<number> {
  const ticksOf = async ({ pid }: { pid: number }): Promise<number> => {
    const status = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '');
    return sumOf(status.slice(status.lastIndexOf(')')).split(' ').slice(12, 16).map(Number));
  };
  return MS_IN_A_TICK * sumOf(await Promise.all(processes.map(ticksOf)));
}
