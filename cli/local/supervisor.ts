import type { ChildProcess } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '../../server/platform/config/config';
import type { Child, DataFolder } from './data-folder';
import { setLongLogsAside } from './log-files';
import { endProcess, identify } from './process-identity';

const READY_TIMEOUT_MS = 120_000;
const RESTART_DELAY_MS = 1000;
const LOG_CHECK_MS = 60_000;

export interface Program {
  name: string;
  /** Should detach, so that Ctrl+C reaches only the supervisor, which then stops things in order. */
  spawn(log: number): ChildProcess;
  stopSignal?: NodeJS.Signals;
}

/** Runs child processes: starts them, restarts those that die, and stops them in reverse order. */
export class Supervisor {
  isStopping = false;
  private children: Child[] = [];

  private readonly logCheck: NodeJS.Timeout;

  constructor(private readonly folder: DataFolder) {
    this.logCheck = setInterval(
      () => setLongLogsAside(folder.pathOf('logs')),
      LOG_CHECK_MS,
    ).unref();
  }

  /** Resolves once `isReady` says so. From then on the program is restarted if it exits. */
  async start(program: Program, isReady: () => Promise<boolean> | boolean): Promise<void> {
    const child = this.spawn(program);
    const deadline = Date.now() + READY_TIMEOUT_MS;
    while (!(await isReady())) {
      if (hasExited(child)) throw this.failureOf(program, 'stopped while starting');
      if (Date.now() > deadline) throw this.failureOf(program, 'did not become ready');
      await sleep(50);
    }
    this.keepAlive(program, child);
  }

  async runToEnd(program: Program): Promise<void> {
    const child = this.spawn(program);
    while (!hasExited(child)) await sleep(50);
    if (child.exitCode !== 0) throw this.failureOf(program, 'failed');
  }

  async stopAll(): Promise<void> {
    this.isStopping = true;
    clearInterval(this.logCheck);
    for (const child of this.children.toReversed()) await endProcess(child, child.stopSignal);
    this.folder.release();
  }

  private spawn(program: Program): ChildProcess {
    if (this.isStopping) throw new StartupError('Weekline is stopping');
    const log = openSync(this.logFileOf(program), 'a', 0o600);
    const child = program.spawn(log);
    closeSync(log);
    child.once('error', (error) => console.error(`${program.name}: ${error.message}`));
    if (child.pid === undefined) throw new StartupError(`Cannot start ${program.name}`);

    const record = { ...identify(child.pid), stopSignal: program.stopSignal ?? 'SIGTERM' };
    this.children.push(record);
    this.folder.rememberChildren(this.children);
    child.once('exit', () => (this.children = this.children.filter((each) => each !== record)));
    return child;
  }

  private keepAlive(program: Program, child: ChildProcess): void {
    child.once('exit', () => {
      if (this.isStopping) return;
      console.error(
        `${program.name} stopped, and is being restarted. See ${this.logFileOf(program)}`,
      );
      setTimeout(() => {
        if (!this.isStopping) this.keepAlive(program, this.spawn(program));
      }, RESTART_DELAY_MS);
    });
  }

  private failureOf(program: Program, what: string): StartupError {
    const file = this.logFileOf(program);
    const lastLines = readFileSync(file, 'utf8').trimEnd().split('\n').slice(-10).join('\n');
    return new StartupError(`${program.name} ${what}. The end of ${file}:\n${lastLines}`);
  }

  private logFileOf({ name }: Program): string {
    return this.folder.pathOf('logs', `${name}.log`);
  }
}

const hasExited = (child: ChildProcess): boolean =>
  child.exitCode !== null || child.signalCode !== null;
