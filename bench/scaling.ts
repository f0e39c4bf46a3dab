import pg from 'pg';
import { csvOf } from '../server/contract/csv';
import { assertDefined } from '../server/platform/utils/collections';
import { nowMs } from './statistics';
import type { BenchStudio } from './studio';
/** The milliseconds that one operation took in each round, at each size. */
export interface Timing {
  name: string;
  small: number[];
  large: number[];
}

export type Sizes<Studio> = Record<'small' | 'large', Studio>;

export interface Rounds<Studio = unknown> {
  warmUp: number;
  measured: number;
  /** Neither of these is timed. */
  beforeRound?: (studio: Studio) => Promise<void>;
  afterEach?: () => Promise<void>;
}

/** The two studios take turns at each operation, so that other load on the machine falls on both. */
export async function timeInTurns<Studio>(
  studios: Sizes<Studio>,
  operations: Record<string, (studio: Studio) => Promise<unknown>>,
  { warmUp, measured, beforeRound, afterEach }: Rounds<Studio>,
): Promise<Timing[]> {
  const timings = Object.keys(operations).map((name): Timing => ({ name, small: [], large: [] }));
  for (let round = -warmUp; round < measured; round++) {
    for (const studio of Object.values(studios)) await beforeRound?.(studio);
    for (const timing of timings) {
      for (const size of ['small', 'large'] as const) {
        const start = nowMs();
        await assertDefined(operations[timing.name])(studios[size]);
        if (round >= 0) timing[size].push(nowMs() - start);
        await afterEach?.();
      }
    }
  }
  return timings;
}

export async function readAsAdmin(
  { url, adminToken }: BenchStudio,
  path: string,
  init?: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> },
): Promise<Buffer> {
  const response = await fetch(url + path, {
    ...init,
    headers: { authorization: `Bearer ${adminToken}`, ...init?.headers },
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return Buffer.from(await response.arrayBuffer());
}

export async function sendAsAdmin(
  studio: BenchStudio,
  method: string,
  path: string,
  body: object = {},
): Promise<{ id?: string }> {
  const headers = { 'content-type': 'application/json' };
  const answer = await readAsAdmin(studio, path, { method, headers, body: JSON.stringify(body) });
  return (JSON.parse(answer.toString()) as { data: { id?: string } }).data;
}

/** Imports a CSV, and requires that so many rows are counted. */
export async function importAsAdmin(
  studio: BenchStudio,
  path: string,
  rows: (string | number)[][],
  expected: { created: number; updated: number },
): Promise<void> {
  const body = new FormData();
  body.append('file', new Blob([csvOf(rows)]), 'bench.csv');
  const answer = await readAsAdmin(studio, path, { method: 'POST', body });
  const { created, updated } = (JSON.parse(answer.toString()) as { data: typeof expected }).data;
  if (created !== expected.created || updated !== expected.updated)
    throw new Error(`${path} created ${created} and updated ${updated} of ${rows.length - 1} rows`);
}

export async function runSql<Row extends object>(
  { databaseUrl }: BenchStudio,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  const database = new pg.Client(databaseUrl);
  await database.connect();
  try {
    return (await database.query<Row>(text, values)).rows;
  } finally {
    await database.end();
  }
}
