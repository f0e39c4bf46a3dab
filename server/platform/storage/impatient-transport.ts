import http, { type ClientRequest, type IncomingMessage, type RequestOptions } from 'node:http';
import https from 'node:https';
import type { ClientOptions } from 'minio';

export const STORAGE_PATIENCE_MS = 15_000;

/**
 * MinIO's client would wait for ever on a store that has frozen. This gives up after a silence, but
 * only until the answer starts: from then on the pace is the reader's, who may pause a download.
 */
export function impatientTransport(protocol: string): ClientOptions['transport'] {
  const { request } = protocol === 'https:' ? https : http;
  const send = (
    options: RequestOptions,
    onAnswer: (answer: IncomingMessage) => void,
  ): ClientRequest => {
    const sent = request({ ...options, timeout: STORAGE_PATIENCE_MS }, onAnswer);
    const giveUp = (): void => void sent.destroy(new Error('The file store does not answer'));
    return sent.once('timeout', giveUp).once('response', () => sent.off('timeout', giveUp));
  };
  return { request: send as typeof http.request };
}
