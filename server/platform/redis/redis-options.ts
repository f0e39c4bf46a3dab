import { isIP } from 'node:net';
import type { RedisOptions } from 'ioredis';
import type { Config } from '../config/config';
import type { StudioIdentity } from '../identity/studio-identity';

/** Node.js names no server in a TLS handshake unless told to, and hosted Redis routes by that name. */
export function tlsOptionsOf(redisUrl: string): Pick<RedisOptions, 'tls'> {
  const { protocol, hostname } = new URL(redisUrl);
  const isName = !isIP(hostname) && !hostname.startsWith('[');
  return protocol === 'rediss:' && isName ? { tls: { servername: hostname } } : {};
}

/** Database numbers would not keep studios apart: channels ignore them. */
export const redisKeyOf = ({ redisPrefix }: Config, { id }: StudioIdentity, name: string): string =>
  `${redisPrefix}:${id}:${name}`;
