import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Request } from 'express';

export const newToken = (): string => randomBytes(32).toString('base64url');

/** Tokens are random and long, so a fast hash is enough to make a stolen table useless. */
export const hashToken = (token: string): Buffer => createHash('sha256').update(token).digest();

export const bearerTokenIn = (request: Request): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];

/** Lives and dies with its session's token, which cannot be worked out from it. */
export const fileTokenOf = (token: string): string =>
  createHmac('sha256', token).update('files').digest('base64url');
