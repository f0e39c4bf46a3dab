import { spawn, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { DataFolder } from './data-folder';
import { acceptsConnections, freePort, LOOPBACK } from './ports';
import type { Need } from './programs';
import type { Supervisor } from './supervisor';

const OLDEST_MAJOR = 6;

export const REDIS_NEED: Need = {
  title: 'Redis or Valkey',
  programs: ['valkey-server', 'redis-server'],
  accepts: (program) => {
    const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
    return Number(/v=(\d+)/.exec(stdout)?.[1]) >= OLDEST_MAJOR;
  },
  conda: 'valkey-server',
  apt: 'redis-server',
  brew: 'valkey',
};

/** It saves nothing: whatever is in it can be rebuilt from PostgreSQL. */
export async function startRedis(
  program: string,
  folder: DataFolder,
  supervisor: Supervisor,
): Promise<string> {
  const port = await freePort();
  const password = folder.state.passwords.redis;
  // In a file, because any user can read a command line.
  const configFile = folder.pathOf('redis.conf');
  const settings = [
    `bind ${LOOPBACK}`,
    `port ${port}`,
    `requirepass ${password}`,
    'save ""',
    'maxmemory-policy noeviction',
  ];
  writeFileSync(configFile, `${settings.join('\n')}\n`, { mode: 0o600 });

  await supervisor.start(
    {
      name: 'redis',
      spawn: (log) =>
        spawn(program, [configFile], {
          cwd: folder.path,
          detached: true,
          stdio: ['ignore', log, log],
        }),
    },
    () => acceptsConnections(port),
  );
  return `redis://:${password}@${LOOPBACK}:${port}`;
}
