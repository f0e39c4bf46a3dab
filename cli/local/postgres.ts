import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import {
  chownSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { StartupError } from '../../server/platform/config/config';
import { type Account, accountOf, isRoot } from './accounts';
import type { DataFolder, FolderState } from './data-folder';
import { freePort, LOOPBACK } from './ports';
import { CHILDREN_STILL_RUN, removeStaleLock } from './postgres-lock';
import type { Need } from './programs';
import type { Supervisor } from './supervisor';

const OLDEST_MAJOR = 15;
const NEWEST_MAJOR = 18;
const USER = 'weekline';

/** PostgreSQL refuses to run as root. */
function serverAccount(): Account | undefined {
  if (!isRoot()) return undefined;
  const account = accountOf('postgres') ?? accountOf('nobody');
  if (!account)
    throw new StartupError('As root, PostgreSQL needs a user "postgres" or "nobody" to run as');
  return account;
}

const initdbBeside = (postgres: string): string => join(dirname(realpathSync(postgres)), 'initdb');

/** NaN if the server's account cannot run it. */
function majorOf(postgres: string): number {
  const { stdout } = spawnSync(postgres, ['--version'], {
    ...serverAccount(),
    cwd: '/',
    encoding: 'utf8',
  });
  return Number(/\(PostgreSQL\) (\d+)/.exec(stdout)?.[1]);
}

/** Data can be opened only by the major version that made it. */
export function postgresNeed(folder: DataFolder): Need {
  const versionFile = folder.pathOf('postgres', 'data', 'PG_VERSION');
  const required = existsSync(versionFile) ? Number(readFileSync(versionFile, 'utf8')) : undefined;
  return {
    title: required ? `PostgreSQL ${required}` : 'PostgreSQL',
    programs: ['postgres'],
    folders: ['/usr/lib/postgresql/*/bin', '/opt/homebrew/opt/*/bin', '/usr/local/opt/*/bin'],
    accepts: (program) => {
      const major = majorOf(program);
      return (
        (required ? major === required : major >= OLDEST_MAJOR) && existsSync(initdbBeside(program))
      );
    },
    conda: `postgresql=${required ?? NEWEST_MAJOR}`,
    apt: required ? `postgresql-${required}` : 'postgresql',
    brew: `postgresql@${required ?? NEWEST_MAJOR}`,
  };
}

/**
 * Runs a program on the server's home folder. The server's account may be unable to reach it by
 * path, as under root's home, so on Linux the folder is handed over as an open descriptor.
 */
function spawnIn(
  home: string,
  program: string,
  argsFor: (home: string) => string[],
  log: number,
): ChildProcess {
  const account = serverAccount();
  const descriptor = openSync(home, 'r');
  const reachableHome = account && existsSync('/proc/self/fd') ? '/proc/self/fd/3' : home;
  try {
    return spawn(program, argsFor(reachableHome), {
      ...account,
      cwd: '/',
      detached: true,
      env: { PATH: process.env.PATH, LC_ALL: 'C' },
      stdio: ['ignore', log, log, descriptor],
    });
  } finally {
    closeSync(descriptor);
  }
}

function handOver(home: string): void {
  const account = serverAccount();
  if (!account) return;
  const isTheirs = (path: string): boolean => statSync(path).uid === account.uid;
  if (isTheirs(home) && readdirSync(home).every((name) => isTheirs(join(home, name)))) return;
  for (const name of ['', ...readdirSync(home, { recursive: true, encoding: 'utf8' })]) {
    chownSync(join(home, name), account.uid, account.gid);
  }
}

/** Made under another name first, so that an interrupted run never leaves half a database. */
async function initialise(
  home: string,
  postgres: string,
  password: string,
  supervisor: Supervisor,
): Promise<void> {
  rmSync(join(home, 'new'), { recursive: true, force: true });
  writeFileSync(join(home, 'password'), password, { mode: 0o600 });
  handOver(home);
  const argsFor = (path: string): string[] => [
    `--pgdata=${path}/new`,
    `--pwfile=${path}/password`,
    `--username=${USER}`,
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    '--locale=C',
  ];
  await supervisor.runToEnd({
    name: 'initdb',
    spawn: (log) => spawnIn(home, initdbBeside(postgres), argsFor, log),
  });
  rmSync(join(home, 'password'));
  renameSync(join(home, 'new'), join(home, 'data'));
}

/** Creates the database if need be. False until the server answers. */
async function hasDatabase(serverUrl: string): Promise<boolean> {
  const client = new pg.Client(`${serverUrl}/postgres`);
  client.on('error', () => undefined);
  try {
    await client.connect();
    const { rowCount } = await client.query("SELECT FROM pg_database WHERE datname = 'weekline'");
    if (!rowCount) await client.query('CREATE DATABASE weekline');
    return true;
  } catch {
    return false;
  } finally {
    await client.end();
  }
}

const serverUrlOf = ({ passwords, postgresPort }: FolderState): string =>
  `postgres://${USER}:${passwords.postgres}@${LOOPBACK}:${postgresPort}`;

export const databaseUrlOf = (state: FolderState): string => `${serverUrlOf(state)}/weekline`;

export async function startPostgres(
  postgres: string,
  folder: DataFolder,
  supervisor: Supervisor,
): Promise<string> {
  const home = folder.pathOf('postgres');
  const password = folder.state.passwords.postgres;
  mkdirSync(home, { recursive: true, mode: 0o700 });
  if (!existsSync(join(home, 'data'))) await initialise(home, postgres, password, supervisor);
  handOver(home);

  const port = await freePort();
  const settings = [
    `port=${port}`,
    `listen_addresses=${LOOPBACK}`,
    'unix_socket_directories=',
    'jit=off',
  ];
  const argsFor = (path: string): string[] => [
    '-D',
    `${path}/data`,
    ...settings.flatMap((setting) => ['-c', setting]),
  ];
  folder.remember({ postgresPort: port });
  await supervisor.start(
    {
      name: 'postgres',
      stopSignal: 'SIGINT',
      passingFailure: CHILDREN_STILL_RUN,
      spawn: (log) => {
        removeStaleLock(join(home, 'data'));
        return spawnIn(home, realpathSync(postgres), argsFor, log);
      },
    },
    () => hasDatabase(serverUrlOf(folder.state)),
  );
  return databaseUrlOf(folder.state);
}
