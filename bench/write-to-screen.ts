import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startOwnProcess } from '../cli/local/own-process';
import { freePort, LOOPBACK } from '../cli/local/ports';
import type { ScratchServices } from '../cli/local/scratch-services';
import { call } from './http';
import { nowMs } from './statistics';
import { BENCH_ADMIN, seedWatchedProject } from './watched-project';
import type { Arrival, WatchOrder } from './watchers';

export const WATCHERS = 200;
export const WRITES = 1000;
const WARM_UP_WRITES = 500;
const PAUSE_MS = 5;
const LONGEST_RUN_MS = 10 * 60_000;

/** Milliseconds from sending a write until it reached each watcher, and the last of them. */
export interface Samples {
  each: number[];
  last: number[];
}

type System = 'weekline' | 'baseline';

export async function measureWriteToScreen({
  urls,
  supervisor,
}: ScratchServices): Promise<Record<System, Samples>> {
  const ports = { weekline: String(await freePort()), baseline: String(await freePort()) };
  const urlOf = (system: System): string => `http://${LOOPBACK}:${ports[system]}`;
  const env = {
    ...urls,
    NODE_OPTIONS: process.env.BENCH_NODE_OPTIONS,
    PORT: ports.weekline,
    ADMIN_EMAIL: BENCH_ADMIN.email,
    ADMIN_PASSWORD: BENCH_ADMIN.password,
  };
  await Promise.all([
    startOwnProcess(supervisor, 'api', env),
    startOwnProcess(supervisor, 'worker', env),
  ]);
  const { adminToken, projectId, taskId, watcherTokens } = await seedWatchedProject(
    urlOf('weekline'),
    urls.DATABASE_URL,
    WATCHERS,
  );

  const watchers = fork(join(__dirname, 'watchers.js'));
  const inbox = on(watchers, 'message', { signal: AbortSignal.timeout(LONGEST_RUN_MS) });
  const next = async (): Promise<Arrival> => ((await inbox.next()).value as [Arrival])[0];
  const watch = async (system: System): Promise<void> => {
    watchers.send({ url: urlOf(system), tokens: watcherTokens, projectId } satisfies WatchOrder);
    await next();
  };

  let edits = 0;
  const write = async (system: System): Promise<Arrival> => {
    await sleep(PAUSE_MS);
    const start = nowMs();
    await call('PUT', `${urlOf(system)}/v1/week-goal-tasks/${taskId}`, adminToken, {
      name: `Edit ${++edits}`,
    });
    const arrivals = [await next()];
    // Weekline's worker then pushes a history line. It must not run into the baseline's turn.
    if (system === 'weekline') arrivals.push(await next());
    const { message, times } = arrivals.find(
      (each) => each.message.changes[0]?.kind === 'task',
    ) as Arrival;
    return { message, times: times.map((time) => time - start) };
  };

  await watch('weekline');
  const MESSAGE = JSON.stringify((await write('weekline')).message);
  await once(
    fork(join(__dirname, 'baseline-server.js'), {
      env: { ...urls, PORT: ports.baseline, MESSAGE },
    }),
    'message',
  );
  await watch('baseline');

  // In turns, so that whatever else the machine does falls on both alike.
  const samples: Record<System, Samples> = {
    weekline: { each: [], last: [] },
    baseline: { each: [], last: [] },
  };
  for (let turn = -WARM_UP_WRITES; turn < WRITES; turn++) {
    for (const system of ['weekline', 'baseline'] as const) {
      const { times } = await write(system);
      if (turn < 0) continue;
      samples[system].each.push(...times);
      samples[system].last.push(Math.max(...times));
    }
  }
  return samples;
}
