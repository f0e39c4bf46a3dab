import { cpus } from 'node:os';
import { startScratchServices } from '../cli/local/scratch-services';
import { shellSize } from './shell-size';
import { percentile } from './statistics';
import { measureWriteToScreen, type Samples, WATCHERS, WRITES } from './write-to-screen';

function rowOf(label: string, weekline: number[], baseline: number[], share: number): string {
  const [ours, bare] = [percentile(weekline, share), percentile(baseline, share)];
  const cells = [`${ours.toFixed(2)} ms`, `${bare.toFixed(2)} ms`, `${(ours / bare).toFixed(2)}×`];
  return label.padEnd(28) + cells.map((cell) => cell.padStart(11)).join('');
}

function report({ weekline, baseline }: Record<'weekline' | 'baseline', Samples>): void {
  console.log(`\nNode.js ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.log(`\nWrite to screen: ${WRITES} task edits, ${WATCHERS} watchers`);
  console.log(
    ''.padEnd(28) + ['Weekline', 'Baseline', 'Ratio'].map((cell) => cell.padStart(11)).join(''),
  );
  for (const [name, key] of [
    ['Each watcher', 'each'],
    ['The last watcher', 'last'],
  ] as const) {
    console.log(rowOf(`${name}, median`, weekline[key], baseline[key], 0.5));
    console.log(rowOf(`${name}, p99`, weekline[key], baseline[key], 0.99));
  }
  console.log(`\nThe shell's JavaScript: ${(shellSize() / 1000).toFixed(0)} kB gzipped`);
}

async function main(): Promise<void> {
  const services = await startScratchServices();
  try {
    report(await measureWriteToScreen(services));
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  } finally {
    await services.stop();
    process.exit();
  }
}

void main();
