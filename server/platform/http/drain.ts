import type { Server, ServerResponse } from 'node:http';

/**
 * A closing server waits for its connections, and a proxy would keep each one busy for ever.
 * The returned function makes every answer from then on end its connection.
 */
export function drainerOf(server: Server): () => void {
  const unanswered = new Set<ServerResponse>();
  let isDraining = false;
  const endAfter = (response: ServerResponse): void => {
    if (!response.headersSent) response.setHeader('Connection', 'close');
    else response.once('close', () => server.closeIdleConnections());
  };

  server.prependListener('request', (_request, response) => {
    if (isDraining) return endAfter(response);
    unanswered.add(response);
    response.once('close', () => unanswered.delete(response));
  });
  return () => {
    isDraining = true;
    unanswered.forEach(endAfter);
  };
}
