import { isIP } from 'node:net';
import type { RedisOptions } from 'ioredis';

/** Node.js names no server in a TLS handshake unless told to, and hosted Redis routes by that name. */
export function tlsOptionsOf(redisUrl: string): Pick<RedisOptions, 'tls'> {
  const { protocol, hostname } = new URL(redisUrl);
  const isName = !isIP(hostname) && !hostname.startsWith('[');
  return protocol === 'rediss:' && isName ? { tls: { servername: hostname } } : {};
}
