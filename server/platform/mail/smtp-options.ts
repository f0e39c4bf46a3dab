import { BlockList, isIP } from 'node:net';
import { parseConnectionUrl } from 'nodemailer/lib/shared';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

function isLoopback(host: string): boolean {
  const version = isIP(host);
  if (version === 0) return host.toLowerCase() === 'localhost';
  return LOOPBACK.check(host, version === 6 ? 'ipv6' : 'ipv4');
}

type UrlOptions = ReturnType<typeof parseConnectionUrl>;

function requiresTls({ requireTLS, ignoreTLS, auth, host = '', service }: UrlOptions): boolean {
  if (requireTLS) return true;
  if (requireTLS === false || ignoreTLS === true) return false;
  // `?service=` replaces the host with a provider's.
  return Boolean(auth?.pass || service) || !isLoopback(host);
}

/** Nodemailer's reading of `SMTP_URL`, but no password or mail leaves in clear unless it says so. */
export function smtpOptionsOf(smtpUrl: string): UrlOptions & { requireTLS: boolean } {
  const options = parseConnectionUrl(smtpUrl);
  return { ...options, requireTLS: requiresTls(options) };
}
