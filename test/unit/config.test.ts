import { samplePasswordIn } from '../../cli/sample/people';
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
  [{ S3_URL: 'http://key:secret@minio/bucket?region=eu west' }, 'such as ?region=eu-west-1'],
  [{ PUBLIC_URL: 'https://studio.example/weekline' }, 'without a path'],
  [{ RATE_LIMIT_PER_MINUTE: '-1' }, 'RATE_LIMIT_PER_MINUTE must be'],
  [{ SMTP_URL: 'smtp:host' }, 'SMTP_URL must be like'],
  [{ MAIL_FROM: 'Studio\nBcc: x <hi@work.example>' }, 'MAIL_FROM must be'],
  [{ MAIL_FROM: 'Studio' }, 'MAIL_FROM must be'],
  [{ ADMIN_EMAIL: 'a@studio.example' }, 'must be set together'],
  [{ ADMIN_EMAIL: 'a@studio.example', ADMIN_PASSWORD: 'short' }, 'ADMIN_PASSWORD must be'],
])('names the fault in %j', (settings, message) => {
  expect(() => new Config({ ...SERVICES, ...settings })).toThrow(message);
});

it.each([
  [{}, { address: 'weekline@localhost' }],
  [{ PUBLIC_URL: 'https://work.example' }, { address: 'weekline@work.example' }],
  [{ SMTP_URL: 'smtps://an%40work.example:secret@mail' }, { address: 'an@work.example' }],
  [{ MAIL_FROM: 'hi@work.example' }, { address: 'hi@work.example' }],
  [
    { MAIL_FROM: '"Xưởng, Gỗ" <hi@work.example>' },
    { name: 'Xưởng, Gỗ', address: 'hi@work.example' },
  ],
])('chooses the sender of mail from %j', (settings, sender) => {
  expect(new Config({ ...SERVICES, SMTP_URL: 'smtp://mail', ...settings }).mail.sender).toEqual(
    sender,
  );
});

it('gives the sample studio a password that can be typed at sign-in', () => {
  expect(samplePasswordIn({ SAMPLE_PASSWORD: '' })).toMatch(/^\w{12}$/);
  expect(samplePasswordIn({ SAMPLE_PASSWORD: 'mật khẩu'.normalize('NFD') })).toBe('mật khẩu');
});
