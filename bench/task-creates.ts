import { assertDefined, idsOf } from '../server/platform/utils/collections';
import { startBaseline } from './baseline';
import { inTurns } from './builds';
import { addColumn, type Column, LONG_COLUMN, untilDelivered } from './columns';
import { call } from './http';
import { printBuilds } from './print';
import type { Person, SeededStudio } from './seeded-studio';
import { nowMs } from './statistics';

const WRITERS = 16;
const CREATES_IN_A_ROUND = 2000;

export const createTask = (url: string, { token }: Person, column: Column): Promise<object> =>
  call('POST', `${url}/v1/week-goal-tasks`, token, { ...column, name: 'A new task' });

const writersOf = ({ people }: SeededStudio): Person[] => people.slice(0, WRITERS);

/** The clock runs until the worker has logged the last of them. */
async function rateOf(studio: SeededStudio, column: Column, url = studio.url): Promise<number> {
  await untilDelivered(studio);
  const start = nowMs();
  let left = CREATES_IN_A_ROUND;
  await Promise.all(
    writersOf(studio).map(async (writer) => {
      while (left-- > 0) await createTask(url, writer, column);
    }),
  );
  if (url === studio.url) await untilDelivered(studio);
  return (1000 * CREATES_IN_A_ROUND) / (nowMs() - start);
}

export async function measureTaskCreates(studios: SeededStudio[]): Promise<void> {
  const columnOf = (studio: SeededStudio, tasks: number): Promise<Column> =>
    addColumn(studio, idsOf(writersOf(studio)), tasks);
  const subjects = [];
  for (const studio of studios)
    subjects.push({ studio, long: await columnOf(studio, LONG_COLUMN) });

  const first = assertDefined(subjects[0]);
  const data = await createTask(
    first.studio.url,
    assertDefined(first.studio.people[0]),
    first.long,
  );
  const baseline = await startBaseline(first.studio.services, {
    changes: [{ kind: 'task', data }],
  });

  const results = await inTurns(subjects, { warmUp: 2, measured: 5 }, async ({ studio, long }) => {
    const bare = await rateOf(studio, long, baseline.url);
    const inEmpty = await rateOf(studio, await columnOf(studio, 0));
    const inLong = await rateOf(studio, long);
    return {
      'The baseline': bare,
      'An empty column': inEmpty,
      'A long column': inLong,
      'Empty, as a share of the baseline': inEmpty / bare,
      'Long, as a share of empty': inLong / inEmpty,
    };
  });
  baseline.process.disconnect();
  printBuilds(`Task creates a second, by ${WRITERS} writers`, studios, results);
}
