import { randomBytes } from 'node:crypto';
import {
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../../server/platform/config/config';
import { isOutOfSpace } from '../../server/platform/storage/out-of-space';
import {
  endProcess,
  endsWithin,
  identify,
  isAlive,
  type ProcessIdentity,
} from './process-identity';

const FORMAT = 1;
const STATE_FILE = 'weekline.json';
const LOCK_FILE = 'lock.json';
const CHILDREN_FILE = 'children.json';
const LOCK_WAIT_MS = 4000;

export interface FolderState {
  format: number;
  passwords: { postgres: string; redis: string; minio: string };
  storage?: 'minio' | 'folder';
  /** As of the latest start, for commands that run beside it. */
  postgresPort?: number;
  minioPort?: number;
  /** MinIO's access key, and the port on which it was last started with it. */
  minioAccess?: { key: string; port: number };
  publicUrl?: string;
  /** From the start of a restore until its end. */
  isRestoring?: boolean;
  /** Set in a demo's folder once it is filled. */
  sample?: { week: string; password: string };
}

export interface Child extends ProcessIdentity {
  stopSignal: NodeJS.Signals;
}

export const diskFullText = (path: string): string =>
  `The disk of ${path} is full. Make room on it.`;

const newPassword = (): string => randomBytes(18).toString('hex');

/** One instance's data, secrets and logs. Only one process at a time can hold it open. */
export class DataFolder {
  state!: FolderState;

  private constructor(readonly path: string) {}

  /** Also ends whatever an earlier run that was killed has left running. */
  static async open(path: string, { toRestore = false } = {}): Promise<DataFolder> {
    const folder = new DataFolder(path);
    try {
      mkdirSync(folder.pathOf('logs'), { recursive: true, mode: 0o700 });
      await folder.lock();
    } catch (error) {
      if (error instanceof StartupError) throw error;
      throw new StartupError(`Cannot use the data folder ${path}: ${(error as Error).message}`);
    }
    for (const child of (folder.read<Child[]>(CHILDREN_FILE) ?? []).reverse()) {
      await endProcess(child, child.stopSignal);
    }
    folder.loadState();
    if (folder.state.isRestoring && !toRestore)
      throw new StartupError(
        `A restore into ${path} did not finish. Run it again, or delete the folder.`,
      );
    return folder;
  }

  /** Looks into a folder without taking it from whoever holds it. */
  static peek(path: string): { state?: FolderState; isRunning: boolean } {
    const folder = new DataFolder(path);
    const owner = folder.read<ProcessIdentity>(LOCK_FILE);
    return { state: folder.read<FolderState>(STATE_FILE), isRunning: !!owner && isAlive(owner) };
  }

  pathOf(...names: string[]): string {
    return join(this.path, ...names);
  }

  remember(changes: Partial<FolderState>): void {
    this.state = { ...this.state, ...changes };
    this.write(STATE_FILE, this.state);
  }

  rememberChildren(children: Child[]): void {
    this.write(CHILDREN_FILE, children);
  }

  /** Removes the database and all files. */
  emptyStores(): void {
    for (const name of ['postgres', 'minio', 'files'])
      rmSync(this.pathOf(name), { recursive: true, force: true });
  }

  release(): void {
    for (const name of [CHILDREN_FILE, LOCK_FILE]) rmSync(this.pathOf(name), { force: true });
  }

  private loadState(): void {
    const state = this.read<FolderState>(STATE_FILE);
    if (state && state.format > FORMAT) {
      throw new StartupError(`A newer Weekline has upgraded ${this.path}. Run that version.`);
    }
    if (!state && existsSync(this.pathOf('postgres'))) {
      throw new StartupError(
        `${this.pathOf(STATE_FILE)} is missing. It holds the database's password.`,
      );
    }
    const passwords = { postgres: newPassword(), redis: newPassword(), minio: newPassword() };
    this.remember(state ?? { format: FORMAT, passwords });
  }

  private async lock(): Promise<void> {
    const owner = this.read<ProcessIdentity>(LOCK_FILE);
    const inUse = new StartupError(
      `Weekline is already running on ${this.path}. Stop it, or set DATA_DIR to another folder.`,
    );
    if (owner && !(await endsWithin(owner, LOCK_WAIT_MS))) throw inUse;
    if (owner && this.read<ProcessIdentity>(LOCK_FILE)?.pid === owner.pid) {
      rmSync(this.pathOf(LOCK_FILE), { force: true });
    }

    // Linking fails if the name exists, and never shows a half-written file.
    const claim = `lock.${process.pid}`;
    this.write(claim, identify(process.pid));
    try {
      linkSync(this.pathOf(claim), this.pathOf(LOCK_FILE));
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'EEXIST' ? inUse : error;
    } finally {
      rmSync(this.pathOf(claim));
    }
  }

  private read<Content>(name: string): Content | undefined {
    const file = this.pathOf(name);
    if (!existsSync(file)) return undefined;
    try {
      return JSON.parse(readFileSync(file, 'utf8')) as Content;
    } catch (error) {
      throw new StartupError(`Cannot read ${file}: ${(error as Error).message}`);
    }
  }

  private write(name: string, content: object): void {
    const partial = this.pathOf(`${name}.partial`);
    try {
      writeFileSync(partial, JSON.stringify(content, null, 2), { mode: 0o600, flush: true });
      renameSync(partial, this.pathOf(name));
    } catch (error) {
      rmSync(partial, { force: true });
      throw isOutOfSpace(error) ? new StartupError(diskFullText(this.path)) : error;
    }
  }
}
