import { setTimeout as sleep } from 'node:timers/promises';

/** The result, or nothing if the promise fails or takes longer than this. */
export const within = <Result>(
  milliseconds: number,
  promise: Promise<Result>,
): Promise<Result | undefined> =>
  Promise.race([promise.catch(() => undefined), sleep(milliseconds, undefined, { ref: false })]);
