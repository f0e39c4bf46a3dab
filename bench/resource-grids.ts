import type { ScratchServices } from '../cli/local/scratch-services';
import { shiftWeek } from '../server/contract/dates';
import { type Build, inTurns } from './builds';
import { printBuilds } from './print';
import { readAsAdmin } from './scaling';
import { openSeededStudio, type SeededStudio, THIS_WEEK } from './seeded-studio';
import { timeOf } from './statistics';

/** Each grid shows the six weeks that a new studio has, so both give the same figures. */
const WEEKS = { new: 6, old: 156 };
const RANGE = `start_date=${shiftWeek(THIS_WEEK, 1 - WEEKS.new)}&end_date=${THIS_WEEK}&limit=20`;
const GRIDS = {
  'By teammate': `/v1/member-weekly-resources/by-teammates?${RANGE}`,
  'By project': `/v1/projects/resource-management?${RANGE}`,
};

/** With twenty tasks in each project in every week. */
export const openBusyStudio =
  (age: keyof typeof WEEKS) =>
  (services: ScratchServices, { build }: { build: Build }): Promise<SeededStudio> =>
    openSeededStudio(services, { build, history: { weeks: WEEKS[age], tasksInOldWeek: 20 } });

export async function measureResourceGrids(
  young: SeededStudio[],
  old: SeededStudio[],
): Promise<void> {
  const results = await inTurns([...young.keys()], { warmUp: 5, measured: 21 }, async (index) => {
    const figures: Record<string, number> = {};
    for (const [name, path] of Object.entries(GRIDS)) {
      const [inNew, inOld] = [young[index], old[index]] as [SeededStudio, SeededStudio];
      const first = await timeOf(() => readAsAdmin(inNew, path));
      const later = await timeOf(() => readAsAdmin(inOld, path));
      figures[`${name}, new, ms`] = first;
      figures[`${name}, after three years, ms`] = later;
      figures[`${name}, times new`] = later / first;
    }
    return figures;
  });
  printBuilds('The resource grids', young, results);
}
