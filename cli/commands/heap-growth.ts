import { getHeapStatistics, setFlagsFromString } from 'node:v8';

/** With much less, V8 would never stop collecting while requests pour in. */
const GARBAGE_BYTES = 60 * 1024 * 1024;
const PERCENT = { least: 10, most: 60 };
const CHECK_MS = 500;

/**
 * On a large machine V8 lets garbage grow to three times what is in use before it collects any. It takes
 * another limit only as a percentage, so that is set again as the heap grows and shrinks.
 */
export function limitHeapGrowth(): void {
  const adjust = (): void => {
    const wanted = Math.round((100 * GARBAGE_BYTES) / getHeapStatistics().used_heap_size);
    setFlagsFromString(
      `--heap-growing-percent=${Math.max(PERCENT.least, Math.min(wanted, PERCENT.most))}`,
    );
  };
  adjust();
  setInterval(adjust, CHECK_MS).unref();
}
