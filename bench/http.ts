import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

const agent = new Agent({ keepAlive: true });

/** Lighter than `fetch`, whose own cost would be added to both sides and flatter the ratio. */
export function call<Data>(
  method: string,
  url: string,
  token: string,
  body?: object,
): Promise<Data> {
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    // As the web client does.
    ...(method === 'POST' && { 'idempotency-key': crypto.randomUUID() }),
  };
  return new Promise((resolve, reject) => {
    const sent = request(url, { method, headers, agent }, (response) => {
      void text(response).then((answer) => {
        if (response.statusCode === 200) resolve((JSON.parse(answer) as { data: Data }).data);
        else reject(new Error(`${method} ${url}: ${answer}`));
      });
    });
    sent.on('error', reject).end(JSON.stringify(body));
  });
}
