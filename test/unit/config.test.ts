import { Config } from '../../server/platform/config/config';

const SERVICES = {
  DATABASE_URL: 'postgres://db/x',
  REDIS_URL: 'redis://cache',
  S3_URL: 'file:///files',
};

it('has safe defaults, and no default admin', () => {
  const config = new Config({ ...SERVICES, PORT: '' });
  expect(config).toMatchObject({
    host: '127.0.0.1',
    publicUrl: 'http://127.0.0.1:3000',
    rateLimitPerMinute: 6000,
  });
  expect(config.firstAdmin).toBeUndefined();
});

it.each([
  [{ PORT: 'eighty' }, 'PORT must be'],
  [{ DATABASE_URL: '' }, 'DATABASE_URL is required'],
  [{ REDIS_URL: 'localhost:6379' }, 'REDIS_URL must be a URL'],
  [{ S3_URL: 'http://minio:9000/bucket' }, 'S3_URL must be like'],
  [{ PUBLIC_URL: 'https://studio.example/weekline' }, 'without a path'],
  [{ RATE_LIMIT_PER_MINUTE: '-1' }, 'RATE_LIMIT_PER_MINUTE must be'],
  [{ ADMIN_EMAIL: 'a@studio.example' }, 'must be set together'],
  [{ ADMIN_EMAIL: 'a@studio.example', ADMIN_PASSWORD: 'short' }, 'ADMIN_PASSWORD must be'],
])('names the fault in %j', (settings, message) => {
  expect(() => new Config({ ...SERVICES, ...settings })).toThrow(message);
});
