import type { PoolClient } from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import { isDeadlock } from './database-errors';
import { send, type Sql, sql } from './sql';

const DEADLOCK_TRIES = 3;

/**
 * Waits for statements that were started one after another. They travel to PostgreSQL without
 * waiting for each other, and run in that order, so a lock may be followed by the read that needs it.
 * That holds for a step's first statement, and only if the step awaits nothing before it.
 * Unlike `Promise.all`, it leaves none running when it throws, and the earliest one's error wins.
 */
export async function pipelined<const Steps extends readonly unknown[]>(
  ...steps: Steps
): Promise<{ -readonly [Index in keyof Steps]: Awaited<Steps[Index]> }> {
  for (const outcome of await Promise.allSettled(steps))
    if (outcome.status === 'rejected') throw outcome.reason;
  return Promise.all(steps);
}

export interface DatabaseTransaction {
  manager: EntityManager;
  /**
   * Sends the last statements with the commit, and gives each one's rows. If one of them fails,
   * PostgreSQL turns the commit into a rollback.
   */
  commitWith: (statements: Sql[]) => Promise<object[][]>;
}

/** Whatever `body` does not commit is rolled back. After a deadlock it is run again. */
export async function transact<Result>(
  dataSource: DataSource,
  body: (transaction: DatabaseTransaction) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await transactOnce(dataSource, body);
    } catch (error) {
      if (!isDeadlock(error) || attempt === DEADLOCK_TRIES) throw error;
    }
  }
}

async function transactOnce<Result>(
  dataSource: DataSource,
  body: (transaction: DatabaseTransaction) => Promise<Result>,
): Promise<Result> {
  const runner = dataSource.createQueryRunner();
  const connection = (await runner.connect()) as PoolClient;
  // It leaves with the body's first statements. Only a lost connection fails it, and then them too.
  send(connection, sql`BEGIN`).catch(() => undefined);
  let isEnded = false;
  try {
    return await body({
      manager: runner.manager,
      commitWith: async (statements) => {
        const sent = pipelined(...statements.map((statement) => send(connection, statement)));
        isEnded = true;
        const [rows, { command }] = await pipelined(sent, connection.query('COMMIT'));
        if (command !== 'COMMIT')
          throw new Error('A statement failed, and its error was swallowed');
        return rows;
      },
    });
  } finally {
    // Only a lost connection fails to roll back, and the error that tells of it is on its way.
    if (!isEnded) await connection.query('ROLLBACK').catch(() => undefined);
    await runner.release();
  }
}

/** For a read of several statements, which must all describe the same moment. */
export const inSnapshot = <Result>(
  dataSource: DataSource,
  read: (manager: EntityManager) => Promise<Result>,
): Promise<Result> => dataSource.transaction('REPEATABLE READ', read);
