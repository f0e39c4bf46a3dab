import http, { type ClientRequest, type IncomingMessage, type RequestOptions } from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import type { ClientOptions } from 'minio';

export const STORAGE_TIMEOUT_MS = 15_000;

const INTERNAL_ERROR = 500;

/** MinIO often reports a full disk as an internal error, whose text its client throws away. */
async function failIfOutOfSpace(answer: IncomingMessage): Promise<void> {
  const [cause] = /no space left on device|disk quota exceeded/i.exec(await text(answer)) ?? [];
  if (cause) throw Object.assign(new Error(`The file store says: ${cause}`), { code: 'ENOSPC' });
}

/**
 * MinIO's client would wait for ever on a store that has frozen. This gives up after a silence, but
 * only until the answer starts: from then on the pace is the reader's, who may pause a download.
 */
export function timeoutTransport(protocol: string): ClientOptions['transport'] {
  const { request } = protocol === 'https:' ? https : http;
  const send = (
    options: RequestOptions,
    onAnswer: (answer: IncomingMessage) => void,
  ): ClientRequest => {
    const sent = request({ ...options, timeout: STORAGE_TIMEOUT_MS });
    const giveUp = (): void => void sent.destroy(new Error('The file store does not answer'));
    const passOn = (answer: IncomingMessage): void => {
      sent.off('timeout', giveUp);
      onAnswer(answer);
    };
    return sent.once('timeout', giveUp).once('response', (answer) => {
      if (answer.statusCode !== INTERNAL_ERROR) return passOn(answer);
      failIfOutOfSpace(answer).then(
        () => passOn(answer),
        (error: unknown) => sent.emit('error', error),
      );
    });
  };
  return { request: send as typeof http.request };
}
