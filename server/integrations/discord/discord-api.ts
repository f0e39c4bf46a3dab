import { Injectable } from '@nestjs/common';
import type { Message, Words } from '../../contract/messages';
import { Config } from '../../platform/config/config';
import { VERSION } from '../../platform/config/version';
import { isPlainObject } from '../../platform/utils/collections';
import { FAILURES } from './discord.messages';

export const REQUEST_TIMEOUT_SECONDS = 10;
/** For a 429 that names no wait. */
const DEFAULT_WAIT_SECONDS = 5;
const LONGEST_WAIT_SECONDS = 24 * 60 * 60;
const SUPPRESS_EMBEDS = 1 << 2;

/** Discord's error codes for an address that takes no message. Their HTTP statuses vary. */
const ADDRESS_FAULTS: Record<number, (params: { detail: Words }) => Message> = {
  10003: FAILURES.noChannel,
  50083: FAILURES.lockedThread,
  160005: FAILURES.lockedThread,
  220001: FAILURES.forum,
};

export interface Outcome {
  /** `refused` is about this message alone; `broken` means that the address takes none. */
  kind: 'posted' | 'limited' | 'refused' | 'broken' | 'outage';
  /** In our own words, since it is stored and logged, and an answer may quote the address. */
  reason?: Words;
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
  const detail = typeof code === 'number' ? FAILURES.detail({ status, code }) : String(status);
  if (status >= 500 || status === 408) return { kind: 'outage', reason: FAILURES.down({ detail }) };
  const fault = typeof code === 'number' && ADDRESS_FAULTS[code];
  if (fault) return { kind: 'broken', reason: fault({ detail }) };
  if (status < 400) return { kind: 'broken', reason: FAILURES.redirected({ detail }) };
  if (status === 404) return { kind: 'broken', reason: FAILURES.gone({ detail }) };
  if (status === 401 || status === 403)
    return { kind: 'broken', reason: FAILURES.unauthorised({ detail }) };
  return { kind: 'refused', reason: FAILURES.refused({ detail }) };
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
    if (!response) return { kind: 'outage', reason: FAILURES.unreachable };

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
