import { setImmediate } from 'node:timers/promises';

const ROWS_PER_TURN = 100;

/** Work on a long table is all computation, so this lets other requests in between its rows. */
export async function* inTurns<Row>(rows: Row[]): AsyncGenerator<Row> {
  for (const [index, row] of rows.entries()) {
    if (index % ROWS_PER_TURN === 0) await setImmediate();
    yield row;
  }
}
