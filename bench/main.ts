import { cpus } from 'node:os';
import type { ScratchServices } from '../cli/local/scratch-services';
import { sumOf } from '../server/contract/numbers';
import { LOG_SIZES, measureActivityLog } from './activity-log';
import { measureAllWork } from './all-work';
import { type Build, onEachBuild, onOwnServices, THIS_BUILD } from './builds';
import { measureBusyNeighbour } from './busy-neighbour';
import { type Cost, measureCosts } from './costly/measure';
import { SCENES } from './costly/scenes';
import { CROWD, measureCrowd } from './crowd';
import { DAILY_SIZES, measureDailyPages } from './daily-pages';
import { measureFullInbox } from './full-inbox';
import { measureIdleMemory } from './idle-memory';
import { BOARD_SIZES, measureLongBoard } from './long-board';
import { BACKLOG, measureMailBacklog } from './mail-backlog';
import { MARGIN_SIZES, measureMargins } from './margins';
import { IMPORT_SIZES, measureMemberImport } from './member-import';
import { IDLE_SECONDS } from './memory';
import { measureOpenTabs } from './open-tabs';
import { measureOpening } from './opening';
import { measurePayroll, STUDIO_SIZES } from './payroll';
import { median, megabytes, printRatios, printRow, printScaling, printSpreads } from './print';
import { measureProcessRuns, PROCESS_COUNTS } from './process-runs';
import { measureReports, REPORT_SIZES } from './reports';
import { measureResourceGrids, openBusyStudio } from './resource-grids';
import type { Sizes, Timing } from './scaling';
import { measureSearch } from './search';
import { openSeededStudio, type SeededStudio } from './seeded-studio';
import { startStudio } from './studio';
import { measureTaskCreates } from './task-creates';
import { measureUploadMemory } from './upload-memory';
import { measureWritesAlongside, measureWorkImport, WORK_IMPORT_SIZES } from './work-import';
import { measureWriteToBell } from './write-to-bell';
import { AUDIENCES, measureWriteToScreen, WATCHERS, WRITES } from './write-to-screen';

type Benchmark = (builds: Build[]) => Promise<void>;

/** Measures each build in a usual studio. */
const inUsualStudios =
  (measure: (studios: SeededStudio[]) => Promise<void>): Benchmark =>
  (builds) =>
    onEachBuild(builds, openSeededStudio, measure);

const grids: Benchmark = (builds) =>
  onEachBuild(builds, openBusyStudio('new'), (young) =>
    onEachBuild(builds, openBusyStudio('old'), (old) => measureResourceGrids(young, old)),
  );

const tabs: Benchmark = (builds) => onEachBuild(builds, openBusyStudio('old'), measureOpenTabs);

const screen: Benchmark = (builds) => onEachBuild(builds, startStudio, measureWriteToScreen);

async function bell(): Promise<void> {
  for (const watchers of [WATCHERS, 1]) {
    const { bell, board } = await onOwnServices((services) =>
      measureWriteToBell(services, watchers),
    );
    console.log(`\nWrite to bell: ${WRITES} task edits, ${watchers} watching`);
    printRow('', 'Bell', 'Board', 'Ratio');
    if (watchers === 1) printRatios('The watcher', bell, board.each);
    else for (const [name, key] of AUDIENCES) printRatios(name, bell, board[key]);
  }
}

async function upload(): Promise<void> {
  const samples = await onOwnServices(measureUploadMemory);
  console.log("\nThe API's resident memory during uploads of 100 MB");
  printRow('', 'Idle', 'Peak', 'Rise', 'Time');
  for (const [index, { idleBytes, peakBytes, seconds }] of samples.entries()) {
    const sizes = [idleBytes, peakBytes, peakBytes - idleBytes].map(megabytes);
    printRow(`Upload ${index + 1}`, ...sizes, `${seconds.toFixed(2)} s`);
  }
}

const onTwoStudios = (
  measure: (services: Sizes<ScratchServices>) => Promise<Timing[]>,
): Promise<Timing[]> =>
  onOwnServices((small) => onOwnServices((large) => measure({ small, large })));

async function board(): Promise<void> {
  const { opening, frames } = await onOwnServices(measureLongBoard);
  printScaling('A long board', BOARD_SIZES, [{ name: 'Opening', ...opening }]);
  console.log('\nThe time between frames');
  printSpreads(frames);
}

async function pages(): Promise<void> {
  printScaling('Daily pages', DAILY_SIZES, await onTwoStudios(measureDailyPages));
}

async function work(): Promise<void> {
  printScaling('All work', DAILY_SIZES, await onTwoStudios(measureAllWork));
}

async function search(): Promise<void> {
  printScaling('Search', DAILY_SIZES, await onTwoStudios(measureSearch));
}

async function crowd(): Promise<void> {
  const result = await onOwnServices(measureCrowd);
  console.log(`\n${CROWD.sockets} sockets, ${CROWD.writesPerSecond} writes a second`);
  printRow('Pushes due, and heard', result.pushes.due, result.pushes.heard);
  printRow('All watching again after', `${result.reconnectSeconds.toFixed(1)} s`);
  printRow('Told to catch up', result.toldToCatchUp);
  printRow('Projects behind at the end', result.projectsBehind);
  printRow('Errors', result.errors.length, [...new Set(result.errors)].join('; '));
  printRow("The API's memory", megabytes(result.apiBytes));
  const { steady, reconnecting } = result.writeTimes;
  printSpreads({ 'A write': steady, 'A write while all reconnect': reconnecting });
}

async function mail(): Promise<void> {
  const [one, two] = await onOwnServices(measureMailBacklog);
  console.log(`\n${BACKLOG.mails} mails, each answered after ${BACKLOG.answerMs} ms`);
  printRow('', 'One worker', 'Two', 'Speed-up');
  printRow('', `${one.toFixed(1)} s`, `${two.toFixed(1)} s`, `${(one / two).toFixed(2)}×`);
}

async function idle(): Promise<void> {
  const memory = await measureIdleMemory();
  console.log(`\nMemory after ${IDLE_SECONDS} idle seconds`);
  printRow('', 'Resident', 'Proportional');
  for (const [part, { resident, proportional }] of memory)
    printRow(part, megabytes(resident), megabytes(proportional));
  const totalOf = (key: 'resident' | 'proportional'): string =>
    megabytes(sumOf([...memory.values()].map((part) => part[key])));
  printRow('All', totalOf('resident'), totalOf('proportional'));
}

async function payroll(): Promise<void> {
  printScaling('A payroll month', STUDIO_SIZES, await onTwoStudios(measurePayroll));
}

async function members(): Promise<void> {
  printScaling('Importing members', IMPORT_SIZES, await onOwnServices(measureMemberImport));
}

async function imports(): Promise<void> {
  printScaling('Importing work', WORK_IMPORT_SIZES, await onOwnServices(measureWorkImport));
}

async function alongside(): Promise<void> {
  console.log("\nA colleague's writes during an import of the largest file");
  printRow('', 'Import', 'Writes', 'Failed', 'Median', 'Longest');
  for (const { name, seconds, waits, failures } of await onOwnServices(measureWritesAlongside)) {
    const times = [median(waits), Math.max(...waits)].map((time) => `${time.toFixed(0)} ms`);
    printRow(name, `${seconds.toFixed(1)} s`, waits.length + failures, failures, ...times);
  }
}

async function log(): Promise<void> {
  printScaling("The activity log's first page", LOG_SIZES, await onTwoStudios(measureActivityLog));
}

async function processes(): Promise<void> {
  printScaling('Running processes', PROCESS_COUNTS, await onTwoStudios(measureProcessRuns));
}

async function reports(): Promise<void> {
  printScaling('Plans and reports', REPORT_SIZES, await onTwoStudios(measureReports));
}

async function margins(): Promise<void> {
  printScaling('A year of hours', MARGIN_SIZES, await onTwoStudios(measureMargins));
}

async function costly(): Promise<void> {
  console.log('\nCostly requests, each beside a bystander in another project');
  printRow('', 'Status', 'Time', 'Answer', 'Loop held', 'Bystander', "API's peak");
  const print = ({
    name,
    status,
    seconds,
    bytes,
    longestHoldMs,
    bystanderMs,
    peakBytes,
  }: Cost): void => {
    const waits = [longestHoldMs, bystanderMs].map((time) => `${time.toFixed(0)} ms`);
    printRow(
      name,
      status,
      `${seconds.toFixed(2)} s`,
      megabytes(bytes),
      ...waits,
      megabytes(peakBytes),
    );
  };
  const chosen = process.env.BENCH_SCENES?.split(',');
  for (const scene of Object.keys(SCENES) as (keyof typeof SCENES)[])
    if (chosen?.includes(scene) ?? true)
      await onOwnServices((services) => measureCosts(services, scene, print));
}

const BENCHMARKS = new Map(
  Object.entries<Benchmark>({
    opening: inUsualStudios(measureOpening),
    creates: inUsualStudios(measureTaskCreates),
    screen,
    neighbour: inUsualStudios(measureBusyNeighbour),
    tabs,
    grids,
    inbox: inUsualStudios(measureFullInbox),
    bell,
    board,
    pages,
    work,
    search,
    crowd,
    mail,
    idle,
    upload,
    payroll,
    members,
    imports,
    alongside,
    log,
    processes,
    reports,
    margins,
    costly,
  }),
);

/** Those that compare builds also run `earlier`, in turns with this one. */
export async function runBenchmarks(names: string[], earlier?: Build): Promise<void> {
  const all = [...BENCHMARKS.keys()];
  console.log(`\nNode.js ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  try {
    for (const name of names.length > 0 ? names : all) {
      const benchmark = BENCHMARKS.get(name);
      if (!benchmark) throw new Error(`There is no benchmark ${name}. Choose of ${all.join(', ')}`);
      await benchmark(earlier ? [THIS_BUILD, earlier] : [THIS_BUILD]);
    }
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
  process.exit();
}
