import { isIP } from 'node:net';
import { DISCORD_ORIGIN } from '../../contract/discord';
import { LIMITS } from '../../contract/limits';
import { type QueueName, QUEUES } from '../../contract/operations';
import { looksLikeEmail } from '../../contract/text';
import { toNfc } from '../../contract/unicode';
import { defaultSender, parseSender, type Sender } from './sender';
import {
  between,
  type Check,
  matching,
  type SettingsReader,
  urlOf,
  wholeNumber,
} from './settings-reader';

export const DEFAULT_POOL_SIZE = 10;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

export interface MailSettings {
  smtpUrl: string;
  sender: Sender;
}

/** Every setting, with its variable, its checks and its default. A new one also goes into docker-compose.yml. */
export class Settings {
  constructor(private readonly read: SettingsReader) {}

  readonly port = this.read.number('PORT', between(1, 65535)) ?? 3000;
  readonly host = this.read.text('HOST', [isHost, 'an address or a host name']) ?? '127.0.0.1';
  readonly publicUrl = new URL(
    this.read.text('PUBLIC_URL', ...ORIGIN) ?? addressOf(this.host, this.port),
  ).origin;

  readonly databaseUrl = this.read.required('DATABASE_URL', urlOf('postgres', 'postgresql'));
  readonly databasePoolSize =
    this.read.number('DATABASE_POOL_SIZE', between(2, 200)) ?? DEFAULT_POOL_SIZE;
  readonly redisUrl = this.read.required('REDIS_URL', urlOf('redis', 'rediss'));
  readonly redisPrefix =
    this.read.text('REDIS_PREFIX', matching(/^[\w-]+$/, 'letters, digits, - or _')) ?? 'weekline';
  readonly storageUrl = this.read.required(
    'S3_URL',
    urlOf('http', 'https', 'file'),
    [namesBucket, 'like http://KEY:SECRET@host:9000/bucket, or file:///folder'],
    [hasValidRegion, 'followed by a region such as ?region=eu-west-1, or by none'],
  );

  readonly rateLimitPerMinute =
    this.read.number(
      'RATE_LIMIT_PER_MINUTE',
      wholeNumber('a whole number (0 turns the limit off)'),
    ) ?? 6000;
  /** How many reverse proxies stand in front, whose `X-Forwarded-For` can be believed. */
  readonly trustedProxies =
    this.read.number('TRUST_PROXY', wholeNumber('the number of proxies in front of Weekline')) ?? 0;

  /** Absent while mail is off. */
  readonly mail = mailIn(this.read, this.publicUrl);
  /** Where every project's Discord posts are sent. */
  readonly discordUrl = this.read.text('DISCORD_URL', ...ORIGIN) ?? DISCORD_ORIGIN;

  readonly workerQueues = queuesIn(
    this.read.text('WORKER_QUEUES', [namesOnlyQueues, `some of ${QUEUES.join(',')}`]),
  );
  /** How many jobs of each queue a worker runs at a time. */
  readonly workerConcurrency = this.read.number('WORKER_CONCURRENCY', between(1, 100)) ?? 4;
  readonly heartbeatFile = this.read.text('HEARTBEAT_FILE');

  readonly logLevel =
    this.read.text('LOG_LEVEL', [
      (level) => LOG_LEVELS.includes(level),
      `one of ${LOG_LEVELS.join(', ')}`,
    ]) ?? 'info';
  /** Absent while metrics are off. */
  readonly metricsToken = this.read.text(
    'METRICS_TOKEN',
    matching(/^[!-~]{16,}$/, 'at least 16 characters, without spaces'),
  );

  readonly firstAdmin = firstAdminIn(this.read);
}

const ORIGIN: Check[] = [
  urlOf('http', 'https'),
  [(url) => (URL.parse(url)?.pathname ?? '/') === '/', 'without a path'],
];

function mailIn(read: SettingsReader, publicUrl: string): MailSettings | undefined {
  const smtpUrl = read.text('SMTP_URL', urlOf('smtp', 'smtps'), [
    (url) => URL.parse(url)?.hostname !== '',
    'like smtp://USER:PASSWORD@host:587',
  ]);
  const from = read.text('MAIL_FROM', [
    (text) => !!parseSender(text),
    'an address, or Name <address>',
  ]);
  if (!smtpUrl) return undefined;
  return { smtpUrl, sender: parseSender(from ?? '') ?? defaultSender(smtpUrl, publicUrl) };
}

function firstAdminIn(read: SettingsReader): { email: string; password: string } | undefined {
  const { passwordMin, passwordMax } = LIMITS;
  const email = read.text('ADMIN_EMAIL', [
    (text) => looksLikeEmail(text.trim()),
    'an e-mail address',
  ]);
  const password = read.text('ADMIN_PASSWORD', [
    ({ length }) => length >= passwordMin && length <= passwordMax,
    `${passwordMin} to ${passwordMax} characters long`,
  ]);
  if (read.isSet('ADMIN_EMAIL') !== read.isSet('ADMIN_PASSWORD'))
    read.problems.push('ADMIN_EMAIL and ADMIN_PASSWORD must be set together');
  if (!email || !password) return undefined;
  return { email: email.trim().toLowerCase(), password: toNfc(password) };
}

const isHost = (host: string): boolean =>
  (isIP(host) > 0 || /^[\w.-]+$/.test(host)) && URL.canParse(addressOf(host, 80));

function addressOf(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}

const namesIn = (list: string): string[] => list.toLowerCase().match(/[^\s,]+/g) ?? [];

function queuesIn(list: string | undefined): QueueName[] {
  return QUEUES.filter((queue) => !list || namesIn(list).includes(queue));
}

function namesOnlyQueues(list: string): boolean {
  const count = queuesIn(list).length;
  return count > 0 && count === new Set(namesIn(list)).size;
}

function namesBucket(address: string): boolean {
  const url = URL.parse(address);
  if (!url?.protocol.startsWith('http')) return true;
  return Boolean(url.username && url.password) && /^(\/[a-z0-9.-]{3,63})?\/?$/.test(url.pathname);
}

function hasValidRegion(address: string): boolean {
  return /^[\w-]*$/.test(URL.parse(address)?.searchParams.get('region') ?? '');
}
