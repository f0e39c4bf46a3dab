import { unescape } from 'node:querystring';
import type { Config } from '../config/config';

/** What no reason may show: the services' passwords and the store's access key, encoded or not. */
export function secretsIn({ databaseUrl, redisUrl, storageUrl }: Config): string[] {
  const encoded = [databaseUrl, redisUrl, storageUrl].map((url) => new URL(url).password);
  return [...encoded, new URL(storageUrl).username]
    .filter(Boolean)
    .flatMap((secret) => [secret, unescape(secret)])
    .sort((one, other) => other.length - one.length);
}

function messageOf(error: unknown): string {
  const { message, code, errors } = (error ?? {}) as Partial<AggregateError> & { code?: string };
  // A host name with several addresses fails once for each, and has no message of its own.
  return message || errors?.map(messageOf).join('; ') || code || 'It refused, and gave no reason';
}

export function reasonOf(error: unknown, secrets: string[]): string {
  return secrets.reduce((text, secret) => text.replaceAll(secret, '***'), messageOf(error));
}
