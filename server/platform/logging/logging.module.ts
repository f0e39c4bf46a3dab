import type { DynamicModule } from '@nestjs/common';
import { LoggerModule } from 'nestjs-pino';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ApiRequest } from '../access/request-context';
import type { Config } from '../config/config';

function requestIdOf(request: IncomingMessage, response: ServerResponse): string {
  const sent = request.headers['x-request-id'];
  const id = typeof sent === 'string' && /^[\w-]{1,64}$/.test(sent) ? sent : crypto.randomUUID();
  response.setHeader('X-Request-Id', id);
  return id;
}

/** One JSON line per request. Never its query string, headers or body: they hold secrets. */
export function loggingModule({ logLevel }: Config): DynamicModule {
  return LoggerModule.forRoot({
    forRoutes: ['{*path}'],
    pinoHttp: {
      level: logLevel,
      genReqId: requestIdOf,
      quietReqLogger: true,
      quietResLogger: true,
      autoLogging: {
        ignore: (request) => (request as ApiRequest).originalUrl.startsWith('/health'),
      },
      customSuccessObject: summarise,
      customErrorObject: summarise,
    },
  });
}

function summarise(request: IncomingMessage, response: ServerResponse, ...rest: unknown[]): object {
  const { method, originalUrl, actor } = request as ApiRequest;
  const { responseTime } = rest.at(-1) as { responseTime: number };
  const [path] = originalUrl.split('?');
  return { method, path, status: response.statusCode, ms: responseTime, member: actor?.id };
}
