import { isIP } from 'node:net';
import { DISCORD_ORIGIN } from '../../contract/discord';
import { LIMITS } from '../../contract/limits';
import { type QueueName, QUEUES } from '../../contract/operations';
import { looksLikeEmail } from '../../contract/text';
import { toNfc } from '../../contract/unicode';
import { defaultSender, parseSender, type Sender } from './sender';
import type { Settings } from './setting-names';

type Environment = Record<string, string | undefined>;

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 3000;
export const DEFAULT_POOL_SIZE = 10;
const SHORTEST_METRICS_TOKEN = 16;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const URL_SCHEMES = {
  PUBLIC_URL: ['http:', 'https:'],
  DATABASE_URL: ['postgres:', 'postgresql:'],
  REDIS_URL: ['redis:', 'rediss:'],
  S3_URL: ['http:', 'https:', 'file:'],
  SMTP_URL: ['smtp:', 'smtps:'],
  DISCORD_URL: ['http:', 'https:'],
};
export const SERVICE_URLS = ['DATABASE_URL', 'REDIS_URL', 'S3_URL'] as const;

/** A fault that the operator can mend. It is printed without a stack trace. */
export class StartupError extends Error {}

export interface MailSettings {
  smtpUrl: string;
  sender: Sender;
}

/** The validated settings; also their injection token. */
export class Config {
  readonly port: number;
  readonly host: string;
  readonly publicUrl: string;
  readonly databaseUrl: string;
  readonly databasePoolSize: number;
  readonly redisUrl: string;
  readonly redisPrefix: string;
  readonly storageUrl: string;
  readonly rateLimitPerMinute: number;
  /** How many reverse proxies stand in front, whose `X-Forwarded-For` can be believed. */
  readonly trustedProxies: number;
  readonly logLevel: string;
  /** Absent while mail is off. */
  readonly mail?: MailSettings;
  /** Where every project's Discord posts are sent. */
  readonly discordUrl: string;
  readonly workerQueues: QueueName[];
  /** How many jobs of each queue a worker runs at a time. */
  readonly workerConcurrency: number;
  /** Absent while metrics are off. */
  readonly metricsToken?: string;
  readonly heartbeatFile?: string;
  /** Of the services that `weekline start` runs. */
  readonly localFolders: { database?: string; storage?: string };
  readonly firstAdmin?: { email: string; password: string };

  constructor(environment: Environment) {
    const env = withoutBlanks(environment);
    const missing = SERVICE_URLS.filter((name) => !env[name]).map((name) => `${name} is required`);
    throwIfAny([...missing, ...problemsIn(env)]);

    this.port = Number(env.PORT ?? DEFAULT_PORT);
    this.host = env.HOST ?? DEFAULT_HOST;
    this.publicUrl = publicUrlIn(env);
    this.databaseUrl = env.DATABASE_URL ?? '';
    this.databasePoolSize = Number(env.DATABASE_POOL_SIZE ?? DEFAULT_POOL_SIZE);
    this.redisUrl = env.REDIS_URL ?? '';
    this.redisPrefix = env.REDIS_PREFIX ?? 'weekline';
    this.storageUrl = env.S3_URL ?? '';
    this.rateLimitPerMinute = Number(env.RATE_LIMIT_PER_MINUTE ?? 6000);
    this.trustedProxies = Number(env.TRUST_PROXY ?? 0);
    this.logLevel = env.LOG_LEVEL ?? 'info';
    this.discordUrl = env.DISCORD_URL ?? DISCORD_ORIGIN;
    this.workerQueues = queuesIn(env.WORKER_QUEUES);
    this.workerConcurrency = Number(env.WORKER_CONCURRENCY ?? 4);
    this.metricsToken = env.METRICS_TOKEN;
    this.heartbeatFile = env.HEARTBEAT_FILE;
    this.localFolders = { database: env.LOCAL_DATABASE_FOLDER, storage: env.LOCAL_STORAGE_FOLDER };
    if (env.SMTP_URL) {
      const sender =
        parseSender(env.MAIL_FROM ?? '') ?? defaultSender(env.SMTP_URL, this.publicUrl);
      this.mail = { smtpUrl: env.SMTP_URL, sender };
    }
    if (env.ADMIN_EMAIL && env.ADMIN_PASSWORD) {
      this.firstAdmin = {
        email: env.ADMIN_EMAIL.trim().toLowerCase(),
        password: toNfc(env.ADMIN_PASSWORD),
      };
    }
  }
}

/** Checks the settings that are present, so that a typo is reported before any service starts. */
export function checkSettings(environment: Environment): void {
  throwIfAny(problemsIn(withoutBlanks(environment)));
}

/** Checks a command's flag as the setting that it overrides, and reports it under its own name. */
export function checkFlag(flag: string, setting: string, value: string | undefined): void {
  // An empty setting counts as unset, but an empty flag is a shell variable that was forgotten.
  if (value?.trim() === '') throw new StartupError(`${flag} needs a value`);
  const [problem] = problemsIn({ [setting]: value });
  if (problem) throw new StartupError(problem.replace(setting, flag));
}

export function publicUrlIn(environment: Environment): string {
  const { PUBLIC_URL, HOST = DEFAULT_HOST, PORT = DEFAULT_PORT } = withoutBlanks(environment);
  return new URL(PUBLIC_URL ?? addressOf(HOST, Number(PORT))).origin;
}

function withoutBlanks(env: Environment): Settings {
  return Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
}

function throwIfAny(problems: string[]): void {
  if (problems.length > 0)
    throw new StartupError(`Check the settings:\n- ${problems.join('\n- ')}`);
}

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

function problemsIn(env: Environment): string[] {
  const problems: string[] = [];
  const check = (name: string, isValid: (value: string) => boolean, wanted: string): void => {
    const value = env[name];
    if (value !== undefined && !isValid(value)) problems.push(`${name} must be ${wanted}`);
  };
  const isWhole = (value: string): boolean => /^\d{1,9}$/.test(value);

  const checkRange = (name: string, least: number, most: number): void =>
    check(name, (n) => isWhole(n) && +n >= least && +n <= most, `from ${least} to ${most}`);

  checkRange('PORT', 1, 65535);
  checkRange('DATABASE_POOL_SIZE', 2, 200);
  checkRange('WORKER_CONCURRENCY', 1, 100);
  check('WORKER_QUEUES', namesOnlyQueues, `some of ${QUEUES.join(',')}`);
  check(
    'METRICS_TOKEN',
    (token) => /^[!-~]+$/.test(token) && token.length >= SHORTEST_METRICS_TOKEN,
    `at least ${SHORTEST_METRICS_TOKEN} characters, without spaces`,
  );
  check('HOST', (host) => isIP(host) > 0 || /^[\w.-]+$/.test(host), 'an address or a host name');
  check('RATE_LIMIT_PER_MINUTE', isWhole, 'a whole number (0 turns the limit off)');
  check('TRUST_PROXY', isWhole, 'the number of proxies in front of Weekline');
  check('LOG_LEVEL', (level) => LOG_LEVELS.includes(level), `one of ${LOG_LEVELS.join(', ')}`);
  check('REDIS_PREFIX', (prefix) => /^[\w-]+$/.test(prefix), 'letters, digits, - or _');
  check('ADMIN_EMAIL', (email) => looksLikeEmail(email.trim()), 'an e-mail address');
  check(
    'ADMIN_PASSWORD',
    ({ length }) => length >= LIMITS.passwordMin && length <= LIMITS.passwordMax,
    `${LIMITS.passwordMin} to ${LIMITS.passwordMax} characters long`,
  );
  for (const [name, schemes] of Object.entries(URL_SCHEMES)) {
    const hasScheme = (url: string): boolean => schemes.includes(URL.parse(url)?.protocol ?? '');
    check(name, hasScheme, `a URL that starts with ${schemes.join('// or ')}//`);
  }
  for (const name of ['PUBLIC_URL', 'DISCORD_URL'])
    check(name, (url) => (URL.parse(url)?.pathname ?? '/') === '/', 'without a path');
  check('SMTP_URL', (url) => URL.parse(url)?.hostname !== '', 'like smtp://USER:PASSWORD@host:587');
  check('MAIL_FROM', (from) => Boolean(parseSender(from)), 'an address, or Name <address>');
  check('S3_URL', namesBucket, 'like http://KEY:SECRET@host:9000/bucket, or file:///folder');
  check('S3_URL', hasValidRegion, 'followed by a region such as ?region=eu-west-1, or by none');
  if (Boolean(env.ADMIN_EMAIL) !== Boolean(env.ADMIN_PASSWORD)) {
    problems.push('ADMIN_EMAIL and ADMIN_PASSWORD must be set together');
  }
  return problems;
}

function namesBucket(address: string): boolean {
  const url = URL.parse(address);
  if (!url?.protocol.startsWith('http')) return true;
  return Boolean(url.username && url.password) && /^(\/[a-z0-9.-]{3,63})?\/?$/.test(url.pathname);
}

function hasValidRegion(address: string): boolean {
  return /^[\w-]*$/.test(URL.parse(address)?.searchParams.get('region') ?? '');
}
