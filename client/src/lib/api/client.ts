import { STUDIO_MESSAGES } from '@contract/people';
import createClient, { type Client } from 'openapi-fetch';
import { holdPressedButton } from '../dom/double-click-guard';
import { REQUEST_TIMEOUT_MS, takeEarlyRead } from './early-reads';
import type { Call, Method } from './requests';
import type { components, paths } from './schema.generated';
import { activeLocale } from '@contract/locale';
import { t } from '@contract/message-text';

export type Api = { [Verb in Method]: Call<Verb> } & {
  /** For a response of which more than its `data` is wanted. */
  raw: Client<paths>;
};

const FALLBACK_MESSAGE = t('Something went wrong.');

type ErrorBody = components['schemas']['ErrorBody'];

export class ApiFailure extends Error {
  /** The server's name for the cause. Go by this, never by the message. */
  readonly code?: string;
  readonly errors: Record<string, string>;
  /** The record as it now is, after an edit conflict. */
  readonly current?: Record<string, unknown>;

  constructor(
    /** 0 when no response came. */
    readonly status: number,
    { message, code, errors = {}, data }: Pick<ErrorBody, 'message'> & Partial<ErrorBody>,
  ) {
    super(message);
    this.code = code;
    this.errors = errors;
    this.current = data;
  }

  /** Whether a retry could succeed. */
  get isTransient(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const isMaintenance = (error: unknown): boolean =>
  error instanceof ApiFailure && error.code === STUDIO_MESSAGES.maintenance.code;

interface ApiOptions {
  baseUrl?: string;
  token?: string;
  onRefused?: () => void;
}

/** The oldest browsers lack `AbortSignal.any`. */
function withTimeout(signal: AbortSignal): AbortSignal {
  const either = new AbortController();
  for (const source of [signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]) {
    if (source.aborted) return source;
    source.addEventListener('abort', () => either.abort(source.reason));
  }
  return either.signal;
}

export function createApi({ baseUrl, token, onRefused }: ApiOptions = {}): Api {
  const raw = createClient<paths>({
    baseUrl,
    headers: {
      'Accept-Language': activeLocale().language,
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    fetch: async (request) => {
      const answer =
        takeEarlyRead(request) ?? fetch(request, { signal: withTimeout(request.signal) });
      if (request.method !== 'GET') holdPressedButton(answer);
      const response = await answer;
      if (response.status === 401 || response.status === 403) onRefused?.();
      return response;
    },
  });
  const call =
    (method: Method) =>
    async (path: string, { id, query, key, ...init }: Record<string, unknown> = {}) => {
      const request = {
        ...init,
        params: { path: { id }, query },
        headers: { 'Idempotency-Key': key },
      };
      return (await bodyOf<{ data: unknown }>(raw.request(method, path as never, request as never)))
        .data;
    };
  return {
    raw,
    get: call('get'),
    post: call('post'),
    put: call('put'),
    delete: call('delete'),
  } as Api;
}

interface Answer<Body> {
  data?: Body;
  error?: Partial<ErrorBody>;
  response: Response;
}

/** The body of a successful response. Anything else throws an `ApiFailure`. */
export async function bodyOf<Body>(request: Promise<Answer<Body>>): Promise<Body> {
  const { data, error, response } = await request.catch(() => {
    throw new ApiFailure(0, {
      message: t('The server cannot be reached. Check your connection and try again.'),
    });
  });
  if (data !== undefined) return data;
  throw new ApiFailure(response.status, { ...error, message: error?.message ?? FALLBACK_MESSAGE });
}

export const messageOf = (error: unknown): string =>
  error instanceof Error && error.message ? error.message : FALLBACK_MESSAGE;
