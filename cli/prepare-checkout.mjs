import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const SOURCES = [
  'server',
  'workers',
  'cli',
  'migrations',
  'bench',
  'client',
  'locales',
  'tsconfig.json',
];
const LOCK_FILE = 'package-lock.json';

/** Installs and builds whatever is stale. An installed package has no sources, and needs neither. */
export async function prepareCheckout() {
  refuseOldNode();
  if (!existsSync(join(ROOT, 'server'))) return;

  await whenChanged([LOCK_FILE], 'node_modules/.weekline-installed', async () => {
    console.error('Installing packages…');
    await runOrExit('npm', ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error']);
  });
  await whenChanged([LOCK_FILE, ...SOURCES], 'dist/.weekline-built', async () => {
    console.error('Building…');
    await runOrExit('npm', ['run', '--silent', 'build']);
  });
}

/** Resolves with the exit code, and passes on a request to stop. */
export function run(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
    const stop = () => child.kill('SIGTERM');
    process.once('SIGTERM', stop);
    child.once('error', reject);
    child.once('exit', (code) => {
      process.off('SIGTERM', stop);
      resolve(code ?? 1);
    });
  });
}

async function runOrExit(command, args) {
  // An `npm install --global` or an `npm pack --dry-run` that runs this passes its flags down.
  const env = { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false' };
  const code = await run(command, args, { stdio: ['ignore', 2, 2], env });
  if (code === 0) return;
  console.error(`"${command} ${args.join(' ')}" failed.`);
  process.exit(code);
}

function refuseOldNode() {
  // Each of these can `require` an ES module.
  if (process.features.require_module) return;
  console.error(`Weekline needs Node.js 20.19, 22.13 or later. This is ${process.version}.`);
  process.exit(1);
}

async function whenChanged(inputs, stampFile, action) {
  const stamp = join(ROOT, stampFile);
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn))
    hash.update(file).update(readFileSync(join(ROOT, file)));
  const digest = hash.digest('hex');

  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  await action();
  writeFileSync(stamp, digest);
}

function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
