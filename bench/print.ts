import type { Sizes, Timing } from './scaling';
import { percentile } from './statistics';

export const median = (values: number[]): number => percentile(values, 0.5);
export const megabytes = (bytes: number): string => `${(bytes / 1024 / 1024).toFixed(1)} MB`;
const milliseconds = (time: number): string => `${time.toFixed(1)} ms`;

export function printRow(label: string, ...cells: (string | number)[]): void {
  console.log(label.padEnd(32) + cells.map((cell) => String(cell).padStart(13)).join(''));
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
