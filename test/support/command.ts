import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../cli/local/ports';
import { sharedDiscordUrl } from './discord';
import { until } from './until';

export const MAIN = join(__dirname, '../../dist/cli/main.js');
const START_PATIENCE_MS = 80_000;

// Only what finding programs needs: the developer's own settings must not reach a test.
const INHERITED =
  /^(PATH|HOME|TMPDIR|XDG_CACHE_HOME|WEEKLINE_CACHE_DIR|SSL_CERT_.*|.*_CA_BUNDLE|.*_proxy)$/i;
const baseEnv = () => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
  DISCORD_URL: sharedDiscordUrl(),
});

/** The built `weekline` command, as a real process. */
export function runCommand(args: string[], env = {}, program = MAIN) {
  const child = spawn(process.execPath, [program, ...args], { env: { ...baseEnv(), ...env } });
  const exited = once(child, 'close').then(([code]) => code);
  const command = {
    pid: child.pid,
    output: '',
    exited,
    stop: (signal = 'SIGTERM') => {
      child.kill(signal);
      return exited;
    },
    prints: async (pattern: RegExp) => {
      await until(() => {
        if (!pattern.test(command.output) && child.exitCode === null)
          throw new Error(`Still waiting:\n${command.output}`);
      }, START_PATIENCE_MS);
      const match = pattern.exec(command.output);
      if (!match) throw new Error(`It ended without printing ${pattern}:\n${command.output}`);
      return match;
    },
  };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (command.output += chunk));
  return command;
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'weekline-test-'));
export const removeFolder = (path: string) => rmSync(path, { recursive: true, force: true });

/** Runs `weekline start` on a free port, and waits until it is up. */
export async function startInstance(env, args = [], program = MAIN) {
  const PORT = String(await freePort());
  const command = runCommand(['start', ...args], { PORT, ...env }, program);
  await command.prints(/Press Ctrl\+C/).catch(async (error) => {
    await command.stop();
    throw error;
  });
  return Object.assign(command, { url: `http://127.0.0.1:${PORT}` });
}
