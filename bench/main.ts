import { cpus } from 'node:os';
import { type ScratchServices, startScratchServices } from '../cli/local/scratch-services';
import { LOG_SIZES, measureActivityLog } from './activity-log';
import { IMPORT_SIZES, measureMemberImport } from './member-import';
import { measurePayroll, STUDIO_SIZES } from './payroll';
import { measureProcessRuns, PROCESS_COUNTS } from './process-runs';
import { measureReports, REPORT_SIZES } from './reports';
import type { Sizes, Timing } from './scaling';
import { shellSize } from './shell-size';
import { percentile } from './statistics';
import { measureUploadMemory } from './upload-memory';
import { measureWriteToBell } from './write-to-bell';
import { measureWriteToScreen, WATCHERS, WRITES } from './write-to-screen';

const AUDIENCES = [
  ['Each watcher', 'each'],
  ['The last watcher', 'last'],
] as const;

function printRow(label: string, ...cells: string[]): void {
  console.log(label.padEnd(28) + cells.map((cell) => cell.padStart(11)).join(''));
}

function printRatios(label: string, measured: number[], reference: number[]): void {
  for (const [name, share] of Object.entries({ median: 0.5, p99: 0.99 })) {
    const [ours, theirs] = [percentile(measured, share), percentile(reference, share)];
    const times = [ours, theirs].map((time) => `${time.toFixed(2)} ms`);
    printRow(`${label}, ${name}`, ...times, `${(ours / theirs).toFixed(2)}×`);
  }
}

const megabytes = (bytes: number): string => `${(bytes / 1024 / 1024).toFixed(1)} MB`;

/** Each measurement has services of its own, so that none inherits another's load or rows. */
async function onOwnServices<Result>(
  measure: (services: ScratchServices) => Promise<Result>,
): Promise<Result> {
  const services = await startScratchServices();
  try {
    return await measure(services);
  } finally {
    await services.stop();
  }
}

async function screen(): Promise<void> {
  const { weekline, baseline } = await onOwnServices(measureWriteToScreen);
  console.log(`\nWrite to screen: ${WRITES} task edits, ${WATCHERS} watchers`);
  printRow('', 'Weekline', 'Baseline', 'Ratio');
  for (const [name, key] of AUDIENCES) printRatios(name, weekline[key], baseline[key]);
}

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

function printScaling(title: string, sizes: Sizes<number>, timings: Timing[]): void {
  console.log(`\n${title}: medians of ${timings[0]?.small.length} rounds`);
  printRow('', String(sizes.small), String(sizes.large), 'Ratio');
  for (const { name, small, large } of timings) {
    const [few, many] = [percentile(small, 0.5), percentile(large, 0.5)];
    const times = [few, many].map((time) => `${time.toFixed(1)} ms`);
    printRow(name, ...times, `${(many / few).toFixed(1)}×`);
  }
}

async function payroll(): Promise<void> {
  printScaling('A payroll month', STUDIO_SIZES, await onTwoStudios(measurePayroll));
}

async function members(): Promise<void> {
  printScaling('Importing members', IMPORT_SIZES, await onOwnServices(measureMemberImport));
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

function shell(): void {
  console.log(`\nThe shell's JavaScript: ${(shellSize() / 1000).toFixed(0)} kB gzipped`);
}

const BENCHMARKS = new Map(
  Object.entries({ screen, bell, upload, payroll, members, log, processes, reports, shell }),
);

async function main(names: string[]): Promise<void> {
  const all = [...BENCHMARKS.keys()];
  console.log(`\nNode.js ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  try {
    for (const name of names.length > 0 ? names : all) {
      const benchmark = BENCHMARKS.get(name);
      if (!benchmark) throw new Error(`There is no benchmark ${name}. Choose of ${all.join(', ')}`);
      await benchmark();
    }
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
  process.exit();
}

void main(process.argv.slice(2));
