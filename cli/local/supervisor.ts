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
    const child = this.spawnWithLog(program);
    child.once('error', (error) => console.error(`${program.name}: ${error.message}`));
    if (child.pid === undefined) throw new StartupError(`Cannot start ${program.name}`);

    const record = { ...identify(child.pid), stopSignal: program.stopSignal ?? 'SIGTERM' };
    this.children.push(record);
    this.rememberChildren();
    child.once('exit', () => (this.children = this.children.filter((each) => each !== record)));
    return child;
  }

  private spawnWithLog(program: Program): ChildProcess {
    const log = openSync(this.logFileOf(program), 'a', 0o600);
    try {
      return program.spawn(log);
    } finally {
      closeSync(log);
    }
  }

  /** The list only serves to tidy up after a `kill -9`, so a full disk need not stop a restart. */
  private rememberChildren(): void {
    try {
      this.folder.rememberChildren(this.children);
    } catch (error) {
      console.error(`Cannot note the running processes: ${(error as Error).message}`);
    }
  }

  private keepAlive(program: Program, child: ChildProcess): void {
    const onExit = (): void => {
      if (this.isStopping) return;
      console.error(
        `${program.name} stopped, and is being restarted. See ${this.logFileOf(program)}`,
      );
      this.restartSoon(program);
    };
    if (hasExited(child)) onExit();
    else child.once('exit', onExit);
  }

  /** It keeps trying, since a program may be missing for a moment while its package is upgraded. */
  private restartSoon(program: Program): void {
    setTimeout(() => {
      if (this.isStopping) return;
      try {
        this.keepAlive(program, this.spawn(program));
      } catch (error) {
        console.error(`Cannot restart ${program.name} yet: ${(error as Error).message}`);
        this.restartSoon(program);
      }
    }, RESTART_DELAY_MS);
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
