import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config/config';
import { VERSION } from '../../platform/config/version';
import { isPlainObject } from '../../platform/utils/collections';

export const REQUEST_TIMEOUT_SECONDS = 10;
/** For a 429 that names no wait. */
const DEFAULT_WAIT_SECONDS = 5;
const LONGEST_WAIT_SECONDS = 24 * 60 * 60;
const SUPPRESS_EMBEDS = 1 << 2;

const LOCKED_THREAD = {
  problem: 'The thread is locked or archived',
  remedy: 'Open it again in Discord, or put another thread_id in the address',
};

/** Discord's error codes for an address that takes no message. Their HTTP statuses vary. */
const ADDRESS_FAULTS: Record<number, { problem: string; remedy: string }> = {
  10003: {
    problem: 'The channel or thread does not exist',
    remedy: "Check that the address's thread_id is a thread in the webhook's own channel",
  },
  50083: LOCKED_THREAD,
  160005: LOCKED_THREAD,
  220001: {
    problem: 'The webhook belongs to a forum channel, which takes messages only in a thread',
    remedy:
      "Add ?thread_id= and the ID of one of the forum's posts to the address, or use a text channel's webhook",
  },
};

export interface Outcome {
  /** `refused` is about this message alone; `broken` means that the address takes none. */
  kind: 'posted' | 'limited' | 'refused' | 'broken' | 'outage';
  /** In our own words, since it is stored and logged, and an answer may quote the address. */
  reason?: string;
  /** How long Discord wants no request for this webhook, or for any. */
  wait?: { seconds: number; isGlobal: boolean };
}

type Body = Record<string, unknown>;

function secondsIn(...values: unknown[]): number {
  const seconds = values.map(Number).find((each) => each > 0) ?? DEFAULT_WAIT_SECONDS;
  return Math.min(seconds, LONGEST_WAIT_SECONDS);
}

function waitOf({ status, headers }: Response, body: Body): Outcome['wait'] {
  if (status === 429) {
    const isGlobal = body.global === true || headers.has('X-RateLimit-Global');
    return { seconds: secondsIn(body.retry_after, headers.get('Retry-After')), isGlobal };
  }
  if (headers.get('X-RateLimit-Remaining') !== '0') return undefined;
  return { seconds: secondsIn(headers.get('X-RateLimit-Reset-After')), isGlobal: false };
}

function classify({ status, ok }: Response, { code }: Body): Outcome {
  if (ok) return { kind: 'posted' };
  if (status === 429) return { kind: 'limited' };
  const detail = typeof code === 'number' ? `(${status}, code ${code})` : `(${status})`;
  if (status >= 500 || status === 408)
    return { kind: 'outage', reason: `Discord is down ${detail}` };
  const fault = typeof code === 'number' && ADDRESS_FAULTS[code];
  if (fault) return { kind: 'broken', reason: `${fault.problem} ${detail}. ${fault.remedy}` };
  if (status < 400) return { kind: 'broken', reason: `The address leads elsewhere ${detail}` };
  if (status === 404) return { kind: 'broken', reason: `The webhook no longer exists ${detail}` };
  if (status === 401 || status === 403)
    return { kind: 'broken', reason: `Discord does not accept the address ${detail}` };
  return { kind: 'refused', reason: `Discord refused a message ${detail}` };
}

@Injectable()
export class DiscordApi {
  constructor(private readonly config: Config) {}

  async post(address: string, content: string): Promise<Outcome> {
    const response = await fetch(this.endpointOf(address), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'User-Agent': `Weekline/${VERSION}` },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
      redirect: 'manual',
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_SECONDS * 1000),
    }).catch(() => undefined);
    if (!response) return { kind: 'outage', reason: 'Discord cannot be reached' };

    const parsed: unknown = await response.json().catch(() => undefined);
    const body = isPlainObject(parsed) ? parsed : {};
    return { ...classify(response, body), wait: waitOf(response, body) };
  }

  /** Only the path and the thread come from the stored address: the operator alone names the host. */
  private endpointOf(address: string): URL {
    const { pathname, search } = new URL(address);
    const url = new URL(pathname.replace('/api/', '/api/v10/') + search, this.config.discordUrl);
    // Otherwise Discord answers before it has saved the message, and does not say if it then fails.
    url.searchParams.set('wait', 'true');
    return url;
  }
}
