import type { NodemailerError } from 'nodemailer';

/**
 * - `down`: no connection, no TLS, or the server asks to come back later.
 * - `sign_in`: it refuses the user or the password.
 * - `account`: it refuses the sender, or a quota is spent.
 * - `unexplained`: it refuses a mail in words that could be true of all mail, or of this one alone.
 */
export type OutageCause = 'down' | 'sign_in' | 'account' | 'unexplained';

export interface SendFailure {
  /** Only this mail was `refused` for good or `deferred`. Any other cause holds all mail back. */
  cause: 'refused' | 'deferred' | OutageCause;
  /** The server answered 5xx. */
  isPermanent: boolean;
  reason: string;
}

export interface Outage extends SendFailure {
  cause: OutageCause;
}

export const isOutage = (failure?: SendFailure): failure is Outage =>
  failure !== undefined && failure.cause !== 'refused' && failure.cause !== 'deferred';

const LONGEST_REPLY = 700;
const CLOSING = 421;
const SIGN_IN_REQUIRED = 530;

/** Servers say these at RCPT TO or DATA, though they hold for every mail. */
const ABOUT_THE_ACCOUNT = [
  // Gmail: "550 5.4.5 Daily user sending limit exceeded". Amazon SES: "454 Throttling failure: Daily
  // message quota exceeded". Microsoft 365: "554 5.2.0 …SubmissionQuotaExceededException".
  /(sending|daily|submission)[a-z ]{0,20}(quota|limit)/i,
  // Microsoft 365: "554 5.2.252 SendAsDenied", and then "550 5.2.252 Sender throttled".
  /SendAsDenied|sender throttled/i,
  // Postfix holds these back until RCPT TO.
  /(sender address|client host|helo command) rejected/i,
  // Exim: "550 Sender verify failed". Others: "550 5.1.0 <…> sender rejected".
  /sender (verif|rejected|refused|denied)|domain of sender|sender domain/i,
  // RFC 3463: X.1.7 and X.1.8 are about the sender's address.
  /^\d{3}[ -]\d\.1\.[78]\b/,
  // Exim: "550 SMTP AUTH is required for message submission on port 587".
  /\bauth(entication)? (is )?required|must (be )?authenticate|turn on SMTP auth/i,
  // cPanel: "550 Domain … has exceeded the max emails per hour", or "max defers and failures".
  /exceeded the max (emails|defers)/i,
];

/** At RCPT TO, a quota is the recipient's own if the reply names a mailbox and not the sender. */
const ABOUT_A_MAILBOX = /^\d{3}[ -]\d\.2\.[12]\b|mailbox|user is over/i;
const ABOUT_SENDING = /\bsend(er|ing)|submission/i;

// Enhanced status codes, RFC 3463.
const ABOUT_THE_RECIPIENT = /^\d{3}[ -]\d\.[12]\./;
const ABOUT_THE_CONTENT = /^\d{3}[ -]5\.(6\.|3\.4\b)/;
/** A server that denies relaying may still take mail for its own domain. */
const ABOUT_POLICY = /^\d{3}[ -]\d\.7\.|relay|sender|authenticat/i;

function isAboutTheAccount(reply: string, command?: string): boolean {
  if (command === 'RCPT TO' && ABOUT_A_MAILBOX.test(reply) && !ABOUT_SENDING.test(reply))
    return false;
  return ABOUT_THE_ACCOUNT.some((words) => words.test(reply));
}

function causeOf(error: NodemailerError): SendFailure['cause'] {
  const { code, command, message, responseCode = 0 } = error;
  // The reply may quote an address, whose words say nothing of the cause.
  const reply = (error.response ?? '').slice(0, LONGEST_REPLY).replace(/(?<!\S)[^\s@]+@\S+ ?/g, '');
  const isPermanent = responseCode >= 500;

  if (command === 'API' && message.startsWith('Invalid recipient')) return 'refused';
  if (code === 'EAUTH') return isPermanent ? 'sign_in' : 'account';
  if (isAboutTheAccount(reply, command)) return 'account';
  if (responseCode === SIGN_IN_REQUIRED) return 'account';
  if (responseCode === CLOSING) return 'down';

  if (command === 'MAIL FROM') return isPermanent ? 'account' : 'down';
  if (command === 'DATA') return ABOUT_THE_CONTENT.test(reply) ? 'refused' : 'unexplained';
  if (command !== 'RCPT TO') return 'down';
  if (ABOUT_POLICY.test(reply) && !ABOUT_THE_RECIPIENT.test(reply)) return 'unexplained';
  return isPermanent ? 'refused' : 'deferred';
}

function reasonOf({ code, command, message, response }: NodemailerError): string {
  const lacksTls = command === 'STARTTLS' || (command === 'EHLO' && message.includes('STARTTLS'));
  if (lacksTls && response)
    return `The mail server does not offer STARTTLS, so nothing was sent. Turn on its TLS, or use smtps://. To send passwords and mail in clear, add ?requireTLS=false to SMTP_URL. It answered: ${response}`;
  if (code === 'EAUTH')
    return `The mail server refused the sign-in. Check the user and the password in SMTP_URL. ${message}`;
  return message;
}

export function sendFailureOf(error: NodemailerError): SendFailure {
  return {
    cause: causeOf(error),
    isPermanent: (error.responseCode ?? 0) >= 500,
    // A spam filter may quote a link back, and the reason is stored and logged.
    reason: reasonOf(error)
      .replace(/token=[\w-]+/g, 'token=…')
      .slice(0, LONGEST_REPLY),
  };
}
