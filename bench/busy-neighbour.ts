import { setTimeout as sleep } from 'node:timers/promises';
import { assertDefined, idsOf } from '../server/platform/utils/collections';
import { inTurns } from './builds';
import { addColumn, untilDelivered } from './columns';
import { call } from './http';
import { median, printBuilds } from './print';
import { type SeededStudio, THIS_WEEK } from './seeded-studio';
import { nowMs, percentile } from './statistics';
import { createTask } from './task-creates';

const WRITERS = 64;
const READING_MS = 3000;
const PAUSE_MS = 20;

/** The times that someone in the last project takes to read a column, over and over. */
async function timeReads({ url, projects }: SeededStudio): Promise<number[]> {
  const { id, team } = assertDefined(projects.at(-1));
  const column = `${url}/v1/week-goal-tasks?project_id=${id}&week_time_id=${THIS_WEEK}&status=TO_DO`;
  const times = [];
  for (const end = nowMs() + READING_MS; nowMs() < end; await sleep(PAUSE_MS)) {
    const start = nowMs();
    await call('GET', column, assertDefined(team[0]).token);
    times.push(nowMs() - start);
  }
  return times;
}

async function measureRound(studio: SeededStudio): Promise<Record<string, number>> {
  const writers = studio.people.slice(0, WRITERS);
  const column = await addColumn(studio, idsOf(writers), 0);
  await untilDelivered(studio);
  const idle = await timeReads(studio);

  const reading = sleep(500).then(() => timeReads(studio));
  let isDone = false;
  const [busy] = await Promise.all([
    reading.finally(() => (isDone = true)),
    ...writers.map(async (writer) => {
      while (!isDone) await createTask(studio.url, writer, column);
    }),
  ]);
  await untilDelivered(studio);
  return {
    'Idle, ms': median(idle),
    'Beside the writers, ms': median(busy),
    'Beside the writers, p95, ms': percentile(busy, 0.95),
    'Beside the writers, times idle': median(busy) / median(idle),
  };
}

export async function measureBusyNeighbour(studios: SeededStudio[]): Promise<void> {
  const results = await inTurns(studios, { warmUp: 1, measured: 3 }, measureRound);
  printBuilds(`A read in one project, beside ${WRITERS} writers in another`, studios, results);
}
