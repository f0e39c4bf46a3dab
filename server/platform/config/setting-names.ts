/** All that `Config` may read. A test requires that docker-compose.yml passes each one on. */
export const SETTING_NAMES = [
  'ADMIN_EMAIL',
  'ADMIN_PASSWORD',
  'DATABASE_POOL_SIZE',
  'DATABASE_URL',
  'DISCORD_URL',
  'HEARTBEAT_FILE',
  'HOST',
  'LOG_LEVEL',
  'MAIL_FROM',
  'METRICS_TOKEN',
  'PORT',
  'PUBLIC_URL',
  'RATE_LIMIT_PER_MINUTE',
  'REDIS_PREFIX',
  'REDIS_URL',
  'S3_URL',
  'SMTP_URL',
  'TRUST_PROXY',
  'WORKER_CONCURRENCY',
  'WORKER_QUEUES',
] as const;

/** Not settings: `weekline start` tells its API and worker where the services that it runs keep data. */
export interface LocalFolders {
  LOCAL_DATABASE_FOLDER?: string;
  LOCAL_STORAGE_FOLDER?: string;
}

export type Settings = Partial<Record<(typeof SETTING_NAMES)[number] | keyof LocalFolders, string>>;
