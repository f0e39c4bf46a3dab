import { createHash, randomBytes } from 'node:crypto';

export const newToken = (): string => randomBytes(32).toString('base64url');

/** Tokens are random and long, so a fast hash is enough to make a stolen table useless. */
export const hashToken = (token: string): Buffer => createHash('sha256').update(token).digest();
