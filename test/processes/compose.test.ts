import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, obtain } from '../../cli/local/programs';
import { Config } from '../../server/platform/config/config';
import { Settings } from '../../server/platform/config/settings';
import { SettingsReader } from '../../server/platform/config/settings-reader';
import { removeFolder, scratchFolder } from '../support/command';

const ROOT = join(__dirname, '../..');
const read = (name) => readFileSync(join(ROOT, name), 'utf8');

const reader = new SettingsReader({});
new Settings(reader);

/** HOST and PORT say where the API is published, and the worker's health check owns the third. */
const PASSED_ON = reader.names.filter((name) => !/^(HOST|PORT|HEARTBEAT_FILE)$/.test(name));

it.each(PASSED_ON)('has %s in the compose file', (name) => {
  expect(read('docker-compose.yml')).toContain(`\n  ${name}: \${${name}:-`);
});

it('keeps backups and settings out of git and the image', () => {
  const folder = scratchFolder();
  copyFileSync(join(ROOT, '.gitignore'), join(folder, '.gitignore'));
  const git = (...args) => spawnSync('git', args, { cwd: folder, encoding: 'utf8' }).stdout;
  git('init');
  const secret = ['weekline.tar', 'old/weekline.tar.7.partial', '.env', '.env.production'];
  const tracked = ['.env.example', 'test/releases/0.2.0/backup.tar'];
  const ignored = git('check-ignore', ...secret, ...tracked);
  expect(ignored.trim().split('\n')).toEqual(secret);
  removeFolder(folder);

  expect(read('.dockerignore').match(/^[^#].*/m)[0]).toBe('*');
});

const canHaveCompose = findOnPath(['docker-compose', 'micromamba', 'mamba', 'conda']).length > 0;

(canHaveCompose ? describe : describe.skip)('docker compose config', () => {
  const REQUIRED = {
    COMPOSE_PROJECT_NAME: 'weekline-1a2b',
    POSTGRES_PASSWORD: 'first',
    REDIS_PASSWORD: 'second',
    MINIO_PASSWORD: 'third',
    MINIO_ACCESS_KEY: 'fourth',
  };
  let compose, folder;

  beforeAll(async () => {
    folder = scratchFolder();
    copyFileSync(join(ROOT, 'docker-compose.yml'), join(folder, 'docker-compose.yml'));
    compose = await obtain({
      title: 'Docker Compose',
      programs: ['docker-compose'],
      conda: 'docker-compose',
    });
  }, 300_000);
  afterAll(() => removeFolder(folder));

  /** With the example's .env, filled in. */
  function configWith(values) {
    const lines = Object.entries(values).map(([name, value]) => `${name}=${value}\n`);
    writeFileSync(join(folder, '.env'), read('.env.example') + lines.join(''));
    const { status, stdout, stderr } = spawnSync(compose, ['config', '--format', 'json'], {
      cwd: folder,
      env: { HOME: folder },
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  }

  it.each(Object.keys(REQUIRED))('refuses to run without %s', (name) => {
    expect(() => configWith({ ...REQUIRED, [name]: '' })).toThrow(name);
  });

  it("takes its volumes' names from .env alone, and tells how to keep those of 0.1.0", () => {
    const volumesOf = (COMPOSE_PROJECT_NAME) =>
      Object.values(configWith({ ...REQUIRED, COMPOSE_PROJECT_NAME }).volumes).map(
        ({ name }) => name,
      );
    expect(() => volumesOf('')).toThrow(/0\.1\.0, set it to weekline/);
    expect(volumesOf('weekline')).toEqual([
      'weekline_minio',
      'weekline_postgres',
      'weekline_redis',
    ]);
    expect(volumesOf('other')).toEqual(['other_minio', 'other_postgres', 'other_redis']);
  });

  it('gives the server valid defaults, with links on the published port', () => {
    const { api, minio } = configWith({ ...REQUIRED, PORT: 8080 }).services;
    expect(api.ports).toMatchObject([{ host_ip: '127.0.0.1', published: '8080', target: 3000 }]);
    expect(minio.environment.MINIO_ROOT_USER).toBe('fourth');
    expect(new Config(api.environment)).toMatchObject({
      port: 3000,
      publicUrl: 'http://localhost:8080',
      databaseUrl: 'postgres://weekline:first@postgres/weekline',
      redisUrl: 'redis://:second@redis',
      storageUrl: 'http://fourth:third@minio:9000/weekline',
    });
  });

  it("lets the API and the worker read a private authority's certificate", () => {
    const environment = { NODE_EXTRA_CA_CERTS: '/certificates/ca.pem' };
    const source = expect.stringMatching(/\/certificates$/);
    const volumes = [{ type: 'bind', source, target: '/certificates', read_only: true }];
    expect(configWith({ ...REQUIRED, ...environment }).services).toMatchObject({
      api: { environment, volumes },
      worker: { environment, volumes },
    });
  });

  it('passes every setting to the API and the worker', () => {
    const values = Object.fromEntries(PASSED_ON.map((name) => [name, `own-${name}`]));
    expect(configWith({ ...REQUIRED, ...values }).services).toMatchObject({
      api: { environment: values },
      worker: { environment: values },
    });
  });
});
