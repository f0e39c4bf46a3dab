import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const UNKNOWN_WEBHOOK = { status: 404, body: { message: 'Unknown Webhook', code: 10015 } };

/** Made up. A test's workers send only to a stand-in, whatever host an address names. */
export const newWebhook = () =>
  `https://discord.com/api/webhooks/${randomInt(2 ** 47)}/${randomBytes(48).toString('base64url')}`;

export const secretOf = (webhook: string) => webhook.split(/[/?]/)[6];

/**
 * Stands in for Discord, on loopback. A test in another process can GET a webhook's path for the
 * messages that it took, or DELETE it.
 */
export class TestDiscord {
  url: string;
  readonly requests = [];
  private readonly answers = new Map();
  private readonly server = createServer(async (request, response) => {
    const { status = 200, headers = {}, body = {} } = (await this.answer(request)) ?? {};
    if (status === 0) return void response.destroy();
    response.writeHead(status, { 'Content-Type': 'application/json', ...headers });
    response.end(JSON.stringify(body));
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    return once(this.server.close(), 'close');
  }

  /** `answer` gets each request's number, from 1, and may give `{status, headers, body}`. Status 0 hangs up. */
  answerWith(webhook: string, answer) {
    this.answers.set(secretOf(webhook), answer);
  }

  requestsTo(webhook: string) {
    return this.requests.filter(({ url }) => url.includes(secretOf(webhook)));
  }

  /** The lines of the messages that it took. */
  linesAt(webhook: string) {
    const taken = this.requestsTo(webhook).filter(({ status }) => status === 200);
    return taken.flatMap(({ body }) => body.content.split('\n'));
  }

  private async answer(request) {
    const webhook = `https://discord.com${request.url.replace('/v10', '')}`;
    if (request.method === 'GET') return { body: this.linesAt(webhook) };
    if (request.method === 'DELETE') return this.answerWith(webhook, () => UNKNOWN_WEBHOOK);

    const received = { url: request.url, at: Date.now(), body: await json(request) };
    this.requests.push(received);
    const answer = await this.answers.get(secretOf(webhook))?.(this.requestsTo(webhook).length);
    Object.assign(received, { status: answer?.status ?? 200 });
    return answer;
  }
}

/** For a run's global set-up. Every studio and command of the run then gets it as `DISCORD_URL`. */
export async function startSharedDiscord() {
  const discord = await new TestDiscord().start();
  process.env.TEST_DISCORD_URL = discord.url;
  return discord;
}

export function sharedDiscordUrl() {
  if (!process.env.TEST_DISCORD_URL) throw new Error('No stand-in for Discord was started');
  return process.env.TEST_DISCORD_URL;
}
