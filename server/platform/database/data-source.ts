import { Logger } from '@nestjs/common';
import pg from 'pg';
import type { DataSourceOptions } from 'typeorm';
import { DEFAULT_POOL_SIZE } from '../config/config';

const { builtins } = pg.types;

// By default the driver turns a date into local midnight, which shifts it by a day in some zones.
pg.types.setTypeParser(builtins.DATE, (day) => day);
pg.types.setTypeParser(builtins.INT8, Number);
pg.types.setTypeParser(builtins.NUMERIC, Number);

export function dataSourceOptions(url: string, poolSize = DEFAULT_POOL_SIZE): DataSourceOptions {
  const logger = new Logger('Database');
  return {
    type: 'postgres',
    driver: pg,
    url,
    applicationName: 'weekline',
    installExtensions: false,
    connectTimeoutMS: 10_000,
    poolSize,
    poolErrorHandler: (error: Error) => logger.warn(`A connection failed: ${error.message}`),
    extra: {
      // Lets `together` send several statements in one round trip.
      pipeline: true,
      // Compiling a statement takes longer than running any of ours.
      options: '-c jit=off',
      // Open connections keep their prepared statements.
      idleTimeoutMillis: 300_000,
      // Writes that queue behind one stuck project must not hold the whole pool for long.
      lock_timeout: 5000,
      // The only limit that holds when the database itself is frozen or cut off.
      query_timeout: 30_000,
      // Frees the locks of a process that froze or lost its network in mid-transaction.
      idle_in_transaction_session_timeout: 30_000,
    },
  };
}
