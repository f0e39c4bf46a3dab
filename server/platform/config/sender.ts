import { isIP } from 'node:net';
import { looksLikeEmail } from '../../contract/text';

export interface Sender {
  address: string;
  /** The studio's name stands in for it. */
  name?: string;
}

/** Reads `mail@example.com` or `Name <mail@example.com>`. */
export function parseSender(text: string): Sender | undefined {
  const [, written = '', address = text.trim()] = /^([^<\r\n]*)<(.*)>$/.exec(text.trim()) ?? [];
  const name = written.trim().replace(/^"|"$/g, '');
  return /^[^\s@<>,;"]+@[\w.-]+$/.test(address) ? { address, name: name || undefined } : undefined;
}

/** Most providers take mail only from the account that signs in. */
export function defaultSender(smtpUrl: string, publicUrl: string): Sender {
  const account = new URL(smtpUrl).username.replace(/%40/, '@').replace(/%2B/gi, '+');
  if (looksLikeEmail(account)) return { address: account };
  const { hostname } = new URL(publicUrl);
  const isName = !isIP(hostname) && !hostname.startsWith('[');
  return { address: `weekline@${isName ? hostname : 'localhost'}` };
}
