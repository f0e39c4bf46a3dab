import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Process ids are reused, so a process is known by its id together with when it started. */
export interface ProcessIdentity {
  pid: number;
  startedAt: string;
}

const STAT_STATE = 0;
const STAT_START_TIME = 19;

/** In one zone and language, or a backup run by cron would take the running Weekline for dead. */
function askPs(field: string, pid: number): string {
  const env = { ...process.env, TZ: 'UTC', LC_ALL: 'C' };
  const args = ['-o', `${field}=`, '-p', String(pid)];
  return spawnSync('ps', args, { env, encoding: 'utf8' }).stdout.trim();
}

export const startTimeByPs = (pid: number): string => askPs('lstart', pid);

function startTimeOf(pid: number): string {
  if (!existsSync('/proc/self/stat')) return startTimeByPs(pid);
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
    return fields[STAT_STATE] === 'Z' ? '' : `${boot}/${fields[STAT_START_TIME]}`;
  } catch {
    return '';
  }
}

/** The name of the program that a process runs. Empty if it has ended, reaped or not. */
export function programOf(pid: number): string {
  if (startTimeOf(pid) === '') return '';
  if (!existsSync('/proc/self/stat')) return basename(askPs('comm', pid));
  try {
    return readFileSync(`/proc/${pid}/comm`, 'utf8').trim();
  } catch {
    return '';
  }
}

export const identify = (pid: number): ProcessIdentity => ({ pid, startedAt: startTimeOf(pid) });

export const isAlive = ({ pid, startedAt }: ProcessIdentity): boolean =>
  startedAt !== '' && startTimeOf(pid) === startedAt;

export async function endsWithin(
  identity: ProcessIdentity,
  milliseconds: number,
): Promise<boolean> {
  const deadline = Date.now() + milliseconds;
  while (isAlive(identity) && Date.now() < deadline) await sleep(25);
  return !isAlive(identity);
}

/** Asks the process to stop, and kills it if it has not after a while. */
export async function endProcess(identity: ProcessIdentity, signal: NodeJS.Signals): Promise<void> {
  for (const each of [signal, 'SIGKILL']) {
    if (!isAlive(identity)) return;
    try {
      process.kill(identity.pid, each);
    } catch {
      return;
    }
    await endsWithin(identity, 15_000);
  }
}
