import type { Build } from './builds';
import type { Sizes, Timing } from './scaling';
import { percentile } from './statistics';

export const median = (values: number[]): number => percentile(values, 0.5);
export const megabytes = (bytes: number): string => `${(bytes / 1024 / 1024).toFixed(1)} MB`;
const milliseconds = (time: number): string => `${time.toFixed(1)} ms`;

export function printRow(label: string, ...cells: (string | number)[]): void {
  console.log(label.padEnd(48) + cells.map((cell) => String(cell).padStart(13)).join(''));
}

/** A row for each figure, with each build's median, and this build's as a share of the earlier one's. */
export function printBuilds<Result extends { [Name in keyof Result]: number }>(
  title: string,
  studios: { build: Build }[],
  results: Result[][],
): void {
  const first = results[0] ?? [];
  console.log(`\n${title}: medians of ${first.length} rounds`);
  printRow('', ...studios.map(({ build }) => build.name), studios.length > 1 ? 'Ratio' : '');
  for (const name of Object.keys(first[0] ?? {}) as (keyof Result & string)[]) {
    const medians = results.map((rounds) => median(rounds.map((round) => round[name])));
    const [ours = NaN, theirs] = medians;
    const figures = medians.map((figure) => Number(figure.toPrecision(3)));
    printRow(name, ...figures, theirs ? `${(ours / theirs).toFixed(2)}×` : '');
  }
}

export function printRatios(label: string, measured: number[], reference: number[]): void {
  for (const [name, share] of Object.entries({ median: 0.5, p99: 0.99 })) {
    const [ours, theirs] = [percentile(measured, share), percentile(reference, share)];
    const times = [ours, theirs].map((time) => `${time.toFixed(2)} ms`);
    printRow(`${label}, ${name}`, ...times, `${(ours / theirs).toFixed(2)}×`);
  }
}

export function printScaling(title: string, sizes: Sizes<number>, timings: Timing[]): void {
  console.log(`\n${title}: medians of ${timings[0]?.small.length} rounds`);
  printRow('', sizes.small, sizes.large, 'Ratio');
  for (const { name, small, large } of timings) {
    const [few, many] = [median(small), median(large)];
    printRow(name, milliseconds(few), milliseconds(many), `${(many / few).toFixed(2)}×`);
  }
}

export function printSpreads(timesByName: Record<string, number[]>): void {
  printRow('', 'Median', 'p95', 'p99', 'Longest');
  for (const [name, times] of Object.entries(timesByName))
    printRow(name, ...[0.5, 0.95, 0.99, 1].map((share) => milliseconds(percentile(times, share))));
}
