import type { DynamicModule } from '@nestjs/common';
import { LoggerModule } from 'nestjs-pino';
import { levels, type LoggerOptions } from 'pino';
import type { Config } from '../config/config';
import { isPlainObject } from '../utils/collections';
import { logOutput } from './log-output';

/** They tell of each module and route, in some 400 lines at every start. */
const START_UP_CONTEXTS = new Set<unknown>(['InstanceLoader', 'RoutesResolver', 'RouterExplorer']);

const hooks: LoggerOptions['hooks'] = {
  logMethod(line, write, level) {
    const [fields] = line as unknown[];
    const isChatter =
      level === levels.values.info &&
      isPlainObject(fields) &&
      START_UP_CONTEXTS.has(fields.context);
    if (!isChatter) write.apply(this, line);
  },
};

/**
 * JSON logs. The module's own request middleware is on no route: its async context would slow down
 * every promise in the process. `requestLog` writes the request lines instead.
 */
export function loggingModule({ logLevel }: Config): DynamicModule {
  return LoggerModule.forRoot({ forRoutes: [], pinoHttp: [{ level: logLevel, hooks }, logOutput] });
}
