import { setImmediate } from 'node:timers/promises';

const TURN_MS = 20;

/** Work on a long table is all computation, so this lets other requests in between its rows. */
export async function* inTurns<Row>(rows: Iterable<Row>): AsyncGenerator<Row> {
  let start = -Infinity;
  for (const row of rows) {
    if (performance.now() - start > TURN_MS) {
      await setImmediate();
      start = performance.now();
    }
    yield row;
  }
}
