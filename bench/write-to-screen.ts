import { setTimeout as sleep } from 'node:timers/promises';
import type { ScratchServices } from '../cli/local/scratch-services';
import { startBaseline } from './baseline';
import { untilDelivered } from './columns';
import { call } from './http';
import { nowMs } from './statistics';
import { startStudio } from './studio';
import { seedWatchedProject } from './watched-project';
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

type System = 'weekline' | 'baseline';

export async function measureWriteToScreen(
  services: ScratchServices,
): Promise<Record<System, Samples>> {
  const studio = await startStudio(services);
  const { projectId, taskId, tokens } = await seedWatchedProject(studio, WATCHERS, 'admin');
  const urls = { weekline: studio.url, baseline: '' };
  const watchers = new WatcherProcess();
  const watch = (system: System): Promise<void> =>
    watchers.watch({ url: urls[system], tokens, projectId });

  let edits = 0;
  const write = async (system: System): Promise<Arrival> => {
    await sleep(PAUSE_MS);
    const start = nowMs();
    await call('PUT', `${urls[system]}/v1/week-goal-tasks/${taskId}`, studio.adminToken, {
      name: `Edit ${++edits}`,
    });
    const { task } = await watchers.arrivalsOf('task');
    // Weekline's worker then logs the edit. That must not run into the baseline's turn.
    await untilDelivered(studio);
    return { ...task, times: task.times.map((time) => time - start) };
  };

  await watch('weekline');
  const baseline = await startBaseline(services, (await write('weekline')).packet);
  urls.baseline = baseline.url;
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
  watchers.stop();
  baseline.process.disconnect();
  return samples;
}
