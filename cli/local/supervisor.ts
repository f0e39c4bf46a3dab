import type { ChildProcess } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '../../server/platform/config/config';
import { isDiskFull } from '../../server/platform/storage/out-of-space';
import { type Child, type DataFolder, diskFullText } from './data-folder';
import { setLongLogsAside } from './log-files';
import { endProcess, identify } from './process-identity';

const READY_TIMEOUT_MS = 120_000;
const RESTART_DELAY_MS = 1000;
const LOG_CHECK_MS = 60_000;
const REPEAT_WARNING_MS = 60_000;

export interface Program {
  name: string;
  /** Should detach, so that Ctrl+C reaches only the supervisor, which then stops things in order. */
  spawn(log: number): ChildProcess;
  stopSignal?: NodeJS.Signals;
  /** If it logs this and stops while starting, it is started again. */
  passingFailure?: RegExp;
}

/** Runs child processes: starts them, restarts those that die, and stops them in reverse order. */
export class Supervisor {
  isStopping = false;
  private children: Child[] = [];
  private readonly warnedAt = new Map<string, number>();

  private readonly logCheck: NodeJS.Timeout;

  constructor(private readonly folder: DataFolder) {
    this.logCheck = setInterval(
      () => setLongLogsAside(folder.pathOf('logs')),
      LOG_CHECK_MS,
    ).unref();
  }

  /** Resolves once `isReady` says so. From then on the program is restarted if it exits. */
  async start(program: Program, isReady: () => Promise<boolean> | boolean): Promise<void> {
    let child = this.spawn(program);
    const deadline = Date.now() + READY_TIMEOUT_MS;
    while (!(await isReady())) {
      if (Date.now() > deadline) throw await this.failureOf(program, 'did not become ready');
      if (hasExited(child)) child = await this.startAgain(program);
      await sleep(50);
    }
    this.keepAlive(program, child);
  }

  async runToEnd(program: Program): Promise<void> {
    const child = this.spawn(program);
    while (!hasExited(child)) await sleep(50);
    if (child.exitCode !== 0) throw await this.failureOf(program, 'failed');
  }

  async stopAll(): Promise<void> {
    this.isStopping = true;
    clearInterval(this.logCheck);
    for (const child of this.children.toReversed()) await endProcess(child, child.stopSignal);
    this.folder.release();
  }

  private async startAgain(program: Program): Promise<ChildProcess> {
    // A hint and a closing line may follow the failure in the log.
    const failure = program.passingFailure?.exec(this.endOfLog(program, 3));
    if (!failure) throw await this.failureOf(program, 'stopped while starting');
    this.warn(`Waiting to start ${program.name}: ${failure[0]}`);
    await sleep(RESTART_DELAY_MS);
    return this.spawn(program);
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
      this.warn(`Cannot note the running processes: ${(error as Error).message}`);
    }
  }

  private keepAlive(program: Program, child: ChildProcess): void {
    const onExit = (): void => {
      if (this.isStopping) return;
      void this.diskProblem().then((problem = `See ${this.logFileOf(program)}`) =>
        this.warn(`${program.name} stopped, and is being restarted. ${problem}`),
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
        this.warn(`Cannot restart ${program.name} yet: ${(error as Error).message}`);
        this.restartSoon(program);
      }
    }, RESTART_DELAY_MS);
  }

  private async failureOf(program: Program, what: string): Promise<StartupError> {
    const log = `The end of ${this.logFileOf(program)}:\n${this.endOfLog(program, 10)}`;
    const sentences = [`${program.name} ${what}.`, await this.diskProblem(), log];
    return new StartupError(sentences.filter(Boolean).join(' '));
  }

  /** A program on a full disk cannot log why it stopped. */
  private async diskProblem(): Promise<string | undefined> {
    return (await isDiskFull(this.folder.path)) ? diskFullText(this.folder.path) : undefined;
  }

  /** A program that cannot start is tried each second, which is too often to report. */
  private warn(message: string): void {
    if (Date.now() - (this.warnedAt.get(message) ?? 0) < REPEAT_WARNING_MS) return;
    this.warnedAt.set(message, Date.now());
    console.error(message);
  }

  private endOfLog(program: Program, lines: number): string {
    const log = readFileSync(this.logFileOf(program), 'utf8');
    return log.trimEnd().split('\n').slice(-lines).join('\n');
  }

  private logFileOf({ name }: Program): string {
    return this.folder.pathOf('logs', `${name}.log`);
  }
}

const hasExited = (child: ChildProcess): boolean =>
  child.exitCode !== null || child.signalCode !== null;
