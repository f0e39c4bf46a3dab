import type { ScratchServices } from '../cli/local/scratch-services';
import { yearOf } from '../server/contract/dates';
import { LIMITS } from '../server/contract/limits';
import { textOf } from '../server/contract/message-text';
import { sumOf } from '../server/contract/numbers';
import { SHEET_TITLES, SHEET_TYPES, type SheetType } from '../server/contract/time-sheets';
import { assertDefined } from '../server/platform/utils/collections';
import { MONTH, seedPayrollYear } from './payroll-year';
import { readAsAdmin, sendAsAdmin, type Sizes, timeInTurns, type Timing } from './scaling';
import { type BenchStudio, startStudio } from './studio';

export const STUDIO_SIZES = { small: 200, large: 2000 };

const TAB_ROUTES: Record<SheetType, string> = {
  'day-off': 'day-off',
  ot: 'summary',
  parking: 'parking',
  summary: 'summary-all',
};

type Studio = BenchStudio & { members: number };

async function readPages(studio: Studio, path: string): Promise<void> {
  for (let offset = 0; offset < studio.members; offset += LIMITS.pageSize)
    await readAsAdmin(studio, `${path}&offset=${offset}`);
}

const readTab = (studio: Studio, type: SheetType): Promise<void> =>
  readPages(studio, `/v1/time-requests/${TAB_ROUTES[type]}?start_date=${MONTH}-01`);

async function lockAndUnlock(studio: Studio): Promise<void> {
  const { id } = await sendAsAdmin(studio, 'POST', '/v1/locked-months', { month: MONTH });
  await sendAsAdmin(studio, 'DELETE', `/v1/locked-months/${id}`);
}

const readExport = (studio: Studio, type: SheetType): Promise<Buffer> =>
  readAsAdmin(studio, `/v1/time-requests/export?type=${type}&month=${MONTH}`);

async function openStudio(services: ScratchServices, members: number): Promise<Studio> {
  const studio = await startStudio(services);
  await seedPayrollYear(studio, members);
  return { ...studio, members };
}

export async function measurePayroll(services: Sizes<ScratchServices>): Promise<Timing[]> {
  const studios = {
    small: await openStudio(services.small, STUDIO_SIZES.small),
    large: await openStudio(services.large, STUDIO_SIZES.large),
  };
  const reads = Object.entries({ tab: readTab, export: readExport }).flatMap(([kind, read]) =>
    SHEET_TYPES.map(
      (type) =>
        [`${textOf(SHEET_TITLES[type])} ${kind}`, (studio: Studio) => read(studio, type)] as const,
    ),
  );
  const balances = {
    Balances: (studio: Studio) => readPages(studio, `/v1/leave-balances?year=${yearOf(MONTH)}`),
    'Balances export': (studio: Studio) =>
      readAsAdmin(studio, `/v1/leave-balances/export?year=${yearOf(MONTH)}`),
  };
  const timings = await timeInTurns(
    studios,
    { ...Object.fromEntries(reads), ...balances },
    {
      warmUp: 5,
      measured: 21,
    },
  );
  const changes = await timeInTurns(
    studios,
    {
      'Previewing a fee': (studio) =>
        sendAsAdmin(studio, 'POST', '/v1/settings/preview', {
          parking_fee: 6000,
          effective_from: `${MONTH}-01`,
        }),
      'Lock and unlock': lockAndUnlock,
    },
    { warmUp: 1, measured: 5 },
  );
  const sumsAt = (size: 'small' | 'large'): number[] =>
    assertDefined(timings[0])[size].map((_, round) =>
      sumOf(timings.map((timing) => assertDefined(timing[size][round]))),
    );
  return [
    ...timings,
    { name: 'All ten', small: sumsAt('small'), large: sumsAt('large') },
    ...changes,
  ];
}
