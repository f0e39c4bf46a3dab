import type { ScratchServices } from '../cli/local/scratch-services';
import { LIMITS } from '../server/contract/limits';
import { SHEET_TITLES, SHEET_TYPES, type SheetType } from '../server/contract/time-sheets';
import { MONTH, seedPayrollYear } from './payroll-year';
import { nowMs } from './statistics';
import { type BenchStudio, startStudio } from './studio';

export const STUDIO_SIZES = [200, 2000] as const;
export const ROUNDS = 21;
const WARM_UP_ROUNDS = 5;

const TAB_ROUTES: Record<SheetType, string> = {
  'day-off': 'day-off',
  ot: 'summary',
  parking: 'parking',
  summary: 'summary-all',
};

type Studio = BenchStudio & { members: number };

/** The milliseconds that one read took in each round, in each studio. */
export interface Timing {
  name: string;
  small: number[];
  large: number[];
}

const newTiming = (name: string): Timing => ({ name, small: [], large: [] });

async function read({ url, adminToken }: Studio, path: string): Promise<void> {
  const response = await fetch(`${url}/v1/time-requests/${path}`, {
    headers: { authorization: `Bearer ${adminToken}` },
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  await response.arrayBuffer();
}

/** Every page of it. */
async function readTab(studio: Studio, type: SheetType): Promise<void> {
  for (let offset = 0; offset < studio.members; offset += LIMITS.pageSize)
    await read(studio, `${TAB_ROUTES[type]}?start_date=${MONTH}-01&offset=${offset}`);
}

const readExport = (studio: Studio, type: SheetType): Promise<void> =>
  read(studio, `export?type=${type}&month=${MONTH}`);

async function openStudio(services: ScratchServices, members: number): Promise<Studio> {
  const studio = await startStudio(services);
  await seedPayrollYear(studio, members);
  return { ...studio, members };
}

/** The two studios take turns at each read, so that other load on the machine falls on both. */
export async function measurePayroll(
  smallServices: ScratchServices,
  largeServices: ScratchServices,
): Promise<Timing[]> {
  const studios = {
    small: await openStudio(smallServices, STUDIO_SIZES[0]),
    large: await openStudio(largeServices, STUDIO_SIZES[1]),
  };
  const reads = Object.entries({ tab: readTab, export: readExport }).flatMap(([kind, run]) =>
    SHEET_TYPES.map((type) => ({
      run: (studio: Studio) => run(studio, type),
      timing: newTiming(`${SHEET_TITLES[type]} ${kind}`),
    })),
  );

  const whole = newTiming('All eight');
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { run, timing } of reads) {
      for (const size of ['small', 'large'] as const) {
        const start = nowMs();
        await run(studios[size]);
        const time = nowMs() - start;
        if (round < 0) continue;
        timing[size].push(time);
        whole[size][round] = (whole[size][round] ?? 0) + time;
      }
    }
  }
  return [...reads.map(({ timing }) => timing), whole];
}
