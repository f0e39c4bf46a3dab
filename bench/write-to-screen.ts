import { setTimeout as sleep } from 'node:timers/promises';
import { assertDefined } from '../server/platform/utils/collections';
import { startBaseline } from './baseline';
import { inTurns } from './builds';
import { untilDelivered } from './columns';
import { call } from './http';
import { printRatios, printRow } from './print';
import { nowMs } from './statistics';
import type { BenchStudio } from './studio';
import { seedWatchedProject, type WatchedProject } from './watched-project';
import { WatcherProcess } from './watcher-process';
import type { Arrival } from './watchers';

export const WATCHERS = 200;
export const WRITES = 1000;
export const WARM_UP_WRITES = 500;
export const PAUSE_MS = 5;

/** Milliseconds from sending a write until it reached each watcher, and the last of them. */
export interface Samples {
  each: number[];
  last: number[];
}

export const AUDIENCES = [
  ['Each watcher', 'each'],
  ['The last watcher', 'last'],
] as const;

interface System extends WatchedProject {
  url: string;
  studio: BenchStudio;
}

export async function measureWriteToScreen(studios: BenchStudio[]): Promise<void> {
  const watchers = new WatcherProcess();
  const systems: System[] = [];
  const watch = async (system: System): Promise<void> => {
    await watchers.watch({ url: system.url, tokens: system.tokens, projectId: system.projectId });
    systems.push(system);
  };

  let edits = 0;
  const write = async ({ url, taskId, studio }: System): Promise<Arrival> => {
    await sleep(PAUSE_MS);
    const start = nowMs();
    await call('PUT', `${url}/v1/week-goal-tasks/${taskId}`, studio.adminToken, {
      name: `Edit ${++edits}`,
    });
    const { task } = await watchers.arrivalsOf('task');
    // Weekline's worker then logs the edit. That must not run into the next turn.
    await untilDelivered(studio);
    return { ...task, times: task.times.map((time) => time - start) };
  };

  for (const studio of studios)
    await watch({
      url: studio.url,
      studio,
      ...(await seedWatchedProject(studio, WATCHERS, 'admin')),
    });
  const first = assertDefined(systems[0]);
  const baseline = await startBaseline(first.studio.services, (await write(first)).packet);
  await watch({ ...first, url: baseline.url });

  const rounds = { warmUp: WARM_UP_WRITES, measured: WRITES };
  const arrivals = await inTurns(systems, rounds, async (system) => (await write(system)).times);
  watchers.stop();
  baseline.process.disconnect();

  const samples = arrivals.map((writes): Samples => ({
    each: writes.flat(),
    last: writes.map((times) => Math.max(...times)),
  }));
  console.log(`\nWrite to screen: ${WRITES} task edits, ${WATCHERS} watchers`);
  for (const [index, { build }] of studios.entries()) {
    printRow('', build.name, 'Baseline', 'Ratio');
    for (const [name, key] of AUDIENCES)
      printRatios(name, assertDefined(samples[index])[key], assertDefined(samples.at(-1))[key]);
  }
}
