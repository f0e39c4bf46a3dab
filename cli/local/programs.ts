import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { isRoot } from './accounts';

export interface Need {
  title: string;
  /** Any of these programs will do. */
  programs: string[];
  /** Where packages put them, beside PATH. A `*` stands for any one folder. */
  folders?: string[];
  accepts?: (program: string) => boolean;
  /** Its package, for each package manager that has one. */
  conda?: string;
  apt?: string;
  brew?: string;
}

/** Root's cache is outside its home, where the unprivileged user that runs PostgreSQL can reach it. */
function cacheFolder(): string {
  if (process.env.WEEKLINE_CACHE_DIR) return process.env.WEEKLINE_CACHE_DIR;
  if (isRoot()) return '/var/cache/weekline';
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'weekline');
}

const INSTALLED_MARK = '.weekline-installed';

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function expand(pattern: string): string[] {
  const [parent = '', rest] = pattern.split('*');
  if (rest === undefined) return [pattern];
  const names = existsSync(parent) ? readdirSync(parent) : [];
  return names
    .sort()
    .reverse()
    .map((name) => join(parent, name, rest));
}

const pathFolders = (): string[] => (process.env.PATH ?? '').split(delimiter).filter(Boolean);

export function findOnPath(programs: string[], folders = pathFolders()): string[] {
  return folders
    .flatMap((folder) => programs.map((name) => join(folder, name)))
    .filter(isExecutable);
}

function findInstalled(need: Need): string | undefined {
  const cached = expand(join(cacheFolder(), '*')).filter((prefix) =>
    existsSync(join(prefix, INSTALLED_MARK)),
  );
  const folders = [
    ...pathFolders(),
    ...(need.folders ?? []).flatMap(expand),
    ...cached.map((prefix) => join(prefix, 'bin')),
  ];
  return findOnPath(need.programs, folders).find((program) => need.accepts?.(program) ?? true);
}

async function succeeds(
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<boolean> {
  const child = spawn(command, args, {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, ...env },
  });
  const stop = (): boolean => child.kill();
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk: Buffer) => (output += chunk.toString()));
  process.once('exit', stop);
  await once(child, 'close');
  process.off('exit', stop);
  if (child.exitCode !== 0) console.error(output.trimEnd().split('\n').slice(-5).join('\n'));
  return child.exitCode === 0;
}

async function installWithConda(need: Need): Promise<void> {
  const [conda] = findOnPath(['micromamba', 'mamba', 'conda']);
  if (!conda || !need.conda) return;
  const prefix = join(cacheFolder(), need.conda.replace('=', '-'));
  console.log(`Installing ${need.title} from conda-forge into ${prefix}…`);

  const umask = process.umask(0o022);
  try {
    mkdirSync(cacheFolder(), { recursive: true });
    // Without the mark, it is what an interrupted installation left.
    if (!existsSync(join(prefix, INSTALLED_MARK))) rmSync(prefix, { recursive: true, force: true });
    const args = [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      prefix,
      '--override-channels',
      '--channel',
      'conda-forge',
    ];
    const env = { CONDA_PKGS_DIRS: join(cacheFolder(), 'downloads') };
    if (await succeeds(conda, [...args, need.conda], env))
      writeFileSync(join(prefix, INSTALLED_MARK), '');
  } finally {
    process.umask(umask);
  }
}

async function installWithApt({ apt, title }: Need): Promise<void> {
  const [aptGet] = findOnPath(['apt-get']);
  if (!apt || !aptGet || !isRoot()) return;
  console.log(`Installing ${title} with apt…`);
  await succeeds(aptGet, ['update']);
  await succeeds(aptGet, ['install', '--yes', '--no-install-recommends', apt], {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

async function installWithBrew({ brew, title }: Need): Promise<void> {
  const [homebrew] = findOnPath(['brew']);
  if (!brew || !homebrew || isRoot()) return;
  console.log(`Installing ${title} with Homebrew…`);
  await succeeds(homebrew, ['install', brew]);
}

/** Finds a program, installing it if need be with a package manager that is already here. */
export async function obtain(need: Need): Promise<string | undefined> {
  for (const install of [installWithConda, installWithApt, installWithBrew]) {
    const program = findInstalled(need);
    if (program) return program;
    await install(need).catch((error: Error) =>
      console.error(`Cannot install ${need.title} that way: ${error.message}`),
    );
  }
  return findInstalled(need);
}

/** The one command that would provide what is missing. */
export function installCommandFor(needs: Need[]): string {
  const aptPackages = needs.flatMap(({ apt }) => apt ?? []);
  if (findOnPath(['apt-get']).length > 0 && aptPackages.length === needs.length) {
    return `sudo apt-get install ${aptPackages.join(' ')}`;
  }
  if (process.platform === 'darwin')
    return `brew install ${needs.map(({ brew }) => brew).join(' ')}`;
  return `micromamba install -c conda-forge ${needs.map(({ conda }) => conda).join(' ')}`;
}
