import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express, Request, Response } from 'express';

/**
 * Express changes the prototype of each request and response, which makes V8 slow at all later use of
 * them. Here they are made with those prototypes, so the change does nothing.
 */
export class HttpAdapter extends ExpressAdapter {
  override initHttpServer(): void {
    const app = this.getInstance<Express>();
    class AppRequest extends IncomingMessage {}
    class AppResponse extends ServerResponse<AppRequest> {}
    app.request = Object.setPrototypeOf(AppRequest.prototype, app.request) as Request;
    app.response = Object.setPrototypeOf(AppResponse.prototype, app.response) as Response;
    this.httpServer = createServer(
      { IncomingMessage: AppRequest, ServerResponse: AppResponse as typeof ServerResponse },
      app,
    );
  }
}
