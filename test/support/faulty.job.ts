import { FileJob } from '../../server/platform/file-jobs/file-job';

const FAULTS = {
  none: () => undefined,
  bug: () => JSON.parse('{'),
  death: () => process.kill(process.pid, 'SIGKILL'),
  signalled: () => process.kill(process.pid, 'SIGTERM'),
  wordy: () => ({ headers: Array(200).fill('x'.repeat(1_000_000)) }),
  endless: () => {
    for (;;);
  },
  greedy: () => {
    for (const kept = []; ;) kept.push(new Array(10_000_000).fill(0.5));
  },
};

export const FAULTY_JOB = new FileJob(__filename, async ({ fault, rows = [] }) => {
  const extra = FAULTS[fault]();
  return { pid: process.pid, rows, ...extra };
});
