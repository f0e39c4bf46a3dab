import { join } from 'node:path';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import type { RequestHandler } from 'express';
import { Logger } from 'nestjs-pino';
import { ApiModule } from './api.module';
import type { Config } from '../platform/config/config';
import { Metrics } from '../platform/health/metrics';
import { HttpAdapter } from '../platform/http-server/http-adapter';
import { serveApiDocs } from '../platform/http-server/openapi';
import { securityHeaders } from '../platform/http-server/security-headers';
import { serveClient } from '../platform/http-server/serve-client';
import { jsonBody } from '../platform/http/json-body';
import { requestLog } from '../platform/logging/request-log';

const CLIENT_FOLDER = join(__dirname, '../../client');
const API_PATHS = ['/v1', '/v2'];
/** Long enough for the largest file on a slow line. */
const REQUEST_TIMEOUT_MS = 30 * 60_000;

/** Longer than proxies keep an idle connection, so that none reuses one that is just closing. */
const KEEP_ALIVE_MS = 125_000;

const neverCache: RequestHandler = (_request, response, next) => {
  response.setHeader('Cache-Control', 'no-store');
  next();
};

export async function createApi(config: Config): Promise<NestExpressApplication> {
  const app = await NestFactory.create<NestExpressApplication>(
    ApiModule.forRoot(config),
    new HttpAdapter(),
    {
      bodyParser: false,
      bufferLogs: true,
      abortOnError: false,
    },
  );
  app.useLogger(app.get(Logger));
  app.getHttpServer().requestTimeout = REQUEST_TIMEOUT_MS;
  app.getHttpServer().keepAliveTimeout = KEEP_ALIVE_MS;
  app.set('etag', false);
  app.set('trust proxy', config.trustedProxies);

  if (config.metricsToken) app.use(API_PATHS, app.get(Metrics).start());
  app.use(securityHeaders(config.publicUrl));
  app.use(compression({ threshold: '4kb' }));
  app.use(API_PATHS, requestLog, neverCache, jsonBody);
  app.use(serveClient(CLIENT_FOLDER));
  serveApiDocs(app);
  return app;
}
