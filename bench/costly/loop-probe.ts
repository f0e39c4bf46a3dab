// Loaded into the API by --require. Each message asks for the worst figures since the one before.
import { monitorEventLoopDelay } from 'node:perf_hooks';

export interface ProbeReport {
  longestHoldMs: number;
  peakBytes: number;
}

const LOOP_SAMPLE_MS = 5;
const MEMORY_SAMPLE_MS = 25;

// Its file jobs inherit the option.
if (process.argv.includes('api')) {
  const delays = monitorEventLoopDelay({ resolution: LOOP_SAMPLE_MS });
  let peakBytes = 0;
  delays.enable();
  setInterval(
    () => (peakBytes = Math.max(peakBytes, process.memoryUsage.rss())),
    MEMORY_SAMPLE_MS,
  ).unref();
  process.on('message', () => {
    process.send?.({ longestHoldMs: delays.max / 1e6, peakBytes } satisfies ProbeReport);
    delays.reset();
    peakBytes = 0;
  });
}
