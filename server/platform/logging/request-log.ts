import { Logger } from '@nestjs/common';
import type { NextFunction, Response } from 'express';
import type { ApiRequest } from '../access/request-context';

export const REQUEST_ID_HEADER = 'X-Request-Id';

const logger = new Logger('Request');

/** One line per request. Never its query string, headers or body: they hold secrets. */
export function requestLog(request: ApiRequest, response: Response, next: NextFunction): void {
  const start = performance.now();
  const address = request.ip;
  const sent = request.header(REQUEST_ID_HEADER) ?? '';
  const requestId = /^[\w-]{1,64}$/.test(sent) ? sent : crypto.randomUUID();
  response.setHeader(REQUEST_ID_HEADER, requestId);

  response.once('close', () => {
    const [path] = request.originalUrl.split('?');
    const ms = Math.round(performance.now() - start);
    logger.log({
      requestId,
      method: request.method,
      path,
      status: response.statusCode,
      ms,
      member: request.actor?.id,
      address,
    });
  });
  next();
}
