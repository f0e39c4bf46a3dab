import type { ScratchServices } from '../cli/local/scratch-services';
import { idsOf, assertDefined } from '../server/platform/utils/collections';
import { startBaseline } from './baseline';
import { addColumn, type Column, LONG_COLUMN, untilDelivered } from './columns';
import { call } from './http';
import { openSeededStudio } from './seeded-studio';
import { nowMs } from './statistics';

export const WRITERS = 16;
export const CREATES_IN_A_ROUND = 800;
const ROUNDS = { warmUp: 3, measured: 9 };

/** Creates a second in each round. */
export type CreateRates = Record<'baseline' | 'empty' | 'long', number[]>;

export async function measureTaskCreates(services: ScratchServices): Promise<CreateRates> {
  const studio = await openSeededStudio(services);
  const writers = studio.people.slice(0, WRITERS);
  const create = (url: string, token: string, column: Column): Promise<object> =>
    call('POST', `${url}/v1/week-goal-tasks`, token, { ...column, name: 'A new task' });

  const long = await addColumn(studio, idsOf(writers), LONG_COLUMN);
  const data = await create(studio.url, assertDefined(writers[0]).token, long);
  const baseline = await startBaseline(services, { changes: [{ kind: 'task', data }] });

  /** The clock runs until the worker has logged the last of them. */
  const rateOf = async (url: string, column: Column): Promise<number> => {
    await untilDelivered(studio);
    const start = nowMs();
    let left = CREATES_IN_A_ROUND;
    await Promise.all(
      writers.map(async ({ token }) => {
        while (left-- > 0) await create(url, token, column);
      }),
    );
    if (url === studio.url) await untilDelivered(studio);
    return (1000 * CREATES_IN_A_ROUND) / (nowMs() - start);
  };

  const rates: CreateRates = { baseline: [], empty: [], long: [] };
  for (let round = -ROUNDS.warmUp; round < ROUNDS.measured; round++) {
    const measured = {
      baseline: await rateOf(baseline.url, long),
      empty: await rateOf(studio.url, await addColumn(studio, idsOf(writers), 0)),
      long: await rateOf(studio.url, long),
    };
    if (round < 0) continue;
    for (const key of ['baseline', 'empty', 'long'] as const) rates[key].push(measured[key]);
  }
  baseline.process.disconnect();
  return rates;
}
