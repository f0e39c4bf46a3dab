import { Router, static as serveStatic } from 'express';
import serveCompressed from 'express-static-gzip';
import { msg } from '../../contract/messages';
import { notFound } from '../errors/api-error';

const SERVER_PATHS = /^\/(v\d+|health|metrics|api-docs|openapi\.json|socket\.io)(\/|$)/;

/** Serves the built client. Any other page address gets its index, where the router takes over. */
export function serveClient(folder: string): Router {
  const router = Router();
  // Their names hold a hash of their content.
  router.use(
    '/assets',
    serveCompressed(`${folder}/assets`, {
      enableBrotli: true,
      orderPreference: ['br'],
      index: false,
      serveStatic: { immutable: true, maxAge: '1y' },
    }),
  );
  router.use('/assets', (_request, _response, next) => next(notFound(msg('File'))));

  const serveFile = serveStatic(folder, { index: false });
  router.use((request, response, next) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !SERVER_PATHS.test(request.path);
    if (!isPage) return next();
    serveFile(request, response, () => {
      response.sendFile('index.html', { root: folder, headers: { 'Cache-Control': 'no-cache' } });
    });
  });
  return router;
}
