import type { DynamicModule } from '@nestjs/common';
import { LoggerModule } from 'nestjs-pino';
import type { Config } from '../config/config';

/**
 * JSON logs. The module's own request middleware is on no route: its async context would slow down
 * every promise in the process. `requestLog` writes the request lines instead.
 */
export function loggingModule({ logLevel }: Config): DynamicModule {
  return LoggerModule.forRoot({ forRoutes: [], pinoHttp: { level: logLevel } });
}
