import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../cli/local/ports';
import { assertDefined } from '../server/platform/utils/collections';
import { IDLE_SECONDS, proportionalBytesOf, residentBytesOf } from './memory';
import { familyOf } from './processes';

const PARTS = {
  API: /main\.js api/,
  Worker: /main\.js worker/,
  'weekline start': /main\.js start/,
  PostgreSQL: /postgres/,
  Redis: /valkey|redis/,
  MinIO: /minio/,
};

export type MemoryByPart = Map<string, { resident: number; proportional: number }>;

/** Every process of `weekline start --demo`, after it has been left alone. */
export async function measureIdleMemory(): Promise<MemoryByPart> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'weekline-'));
  const start = spawn(process.execPath, [join(__dirname, '../cli/main.js'), 'start', '--demo'], {
    env: { ...process.env, DATA_DIR, PORT: String(await freePort()) },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(start, 'exit');
  try {
    for await (const [output] of on(start.stdout, 'data', { close: ['end'] }))
      if (String(output).includes('Ctrl+C')) break;
    await sleep(IDLE_SECONDS * 1000);

    const memory: MemoryByPart = new Map();
    const family = await familyOf(assertDefined(start.pid));
    for (const [part, pattern] of Object.entries(PARTS)) {
      const sum = { resident: 0, proportional: 0 };
      for (const { pid } of family.filter(({ command }) => pattern.test(command))) {
        sum.resident += await residentBytesOf(pid);
        sum.proportional += await proportionalBytesOf(pid);
      }
      memory.set(part, sum);
    }
    return memory;
  } finally {
    start.kill();
    await exited;
    rmSync(DATA_DIR, { recursive: true, force: true });
  }
}
