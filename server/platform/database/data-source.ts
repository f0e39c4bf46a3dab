import { Logger } from '@nestjs/common';
import pg from 'pg';
import type { DataSourceOptions } from 'typeorm';
import { DEFAULT_POOL_SIZE } from '../config/settings';
import { LIMITED_SESSION, STATEMENT_SECONDS } from './session-settings';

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
      // Lets `pipelined` send several statements in one round trip.
      pipeline: true,
      onConnect: (client: pg.ClientBase) => client.query(LIMITED_SESSION),
      // A few stay open and keep their prepared statements. A pooler needs the others back.
      min: 2,
      idleTimeoutMillis: 10_000,
      // The only limit that holds when the database itself is frozen or cut off. It closes the connection.
      query_timeout: (STATEMENT_SECONDS + 5) * 1000,
    },
  };
}
