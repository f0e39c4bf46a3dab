import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const SMALL_HEAP_BYTES = 160 * 1024 * 1024;
const CHECK_MS = 500;

/**
 * On a large machine V8 lets garbage grow to three times what is in use before it collects any. A quarter
 * keeps a large heap within bounds. A small one gets more, or under load V8 would never stop collecting.
 */
export function limitHeapGrowth(): void {
  let percent: number | undefined;
  const adjust = (): void => {
    const wanted = getHeapStatistics().used_heap_size < SMALL_HEAP_BYTES ? 60 : 25;
    if (wanted !== percent) setFlagsFromString(`--heap-growing-percent=${(percent = wanted)}`);
  };
  adjust();
  setInterval(adjust, CHECK_MS).unref();
}
