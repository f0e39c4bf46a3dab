import { setTimeout as sleep } from 'node:timers/promises';
import type { ScratchServices } from '../cli/local/scratch-services';
import { untilDelivered } from './columns';
import { call } from './http';
import { nowMs } from './statistics';
import { startStudio } from './studio';
import { seedWatchedProject } from './watched-project';
import { WatcherProcess } from './watcher-process';
import { PAUSE_MS, type Samples, WARM_UP_WRITES, WRITES } from './write-to-screen';

/** Milliseconds from sending a write until its notification, and its board change, arrived. */
export interface BellSamples {
  bell: number[];
  board: Samples;
}

/** The admin renames a task that is assigned to one of the watchers, who is notified of it. */
export async function measureWriteToBell(
  services: ScratchServices,
  watcherCount: number,
): Promise<BellSamples> {
  const studio = await startStudio(services);
  const { url, adminToken } = studio;
  const { projectId, taskId, tokens } = await seedWatchedProject(studio, watcherCount, 'watcher');
  const watchers = new WatcherProcess();
  await watchers.watch({ url, tokens, projectId });

  const samples: BellSamples = { bell: [], board: { each: [], last: [] } };
  for (let turn = -WARM_UP_WRITES; turn < WRITES; turn++) {
    await sleep(PAUSE_MS);
    const start = nowMs();
    await call('PUT', `${url}/v1/week-goal-tasks/${taskId}`, adminToken, { name: `Edit ${turn}` });
    const { task, notification } = await watchers.arrivalsOf('task', 'notification');
    await untilDelivered(studio);
    if (turn < 0) continue;
    samples.bell.push(Math.max(...notification.times) - start);
    samples.board.each.push(...task.times.map((time) => time - start));
    samples.board.last.push(Math.max(...task.times) - start);
  }
  watchers.stop();
  return samples;
}
