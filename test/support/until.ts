import { setTimeout as sleep } from 'node:timers/promises';
import { equals, iterableEquality } from '@jest/expect-utils';

const PATIENCE_MS = 30_000;
const PAUSE_MS = 25;

/** Tries until `check` stops throwing. */
export async function until(check, patience = PATIENCE_MS, pause = PAUSE_MS) {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(pause);
    }
  }
}

/**
 * Tries until `read` gives a pair of equal values. For hot loops: each `expect` that fails
 * inside `until` formats a diff that nobody sees.
 */
export async function untilEqual(read, patience = PATIENCE_MS, pause = PAUSE_MS) {
  const deadline = Date.now() + patience;
  for (;;) {
    const [actual, expected] = await read();
    if (equals(actual, expected, [iterableEquality])) return;
    if (Date.now() > deadline) return expect(actual).toEqual(expected);
    await sleep(pause);
  }
}
