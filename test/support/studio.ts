import { SchedulerRegistry } from '@nestjs/schedule';
import { DataSource } from 'typeorm';
import { freePort } from '../../cli/local/ports';
import { createApi } from '../../server/api/create-api';
import { SetUpService } from '../../server/people/auth/set-up.service';
import { Clock } from '../../server/platform/clock/clock';
import { Config } from '../../server/platform/config/config';
import { migrate } from '../../server/platform/database/migrate';
import { describeApi } from '../../server/platform/http-server/openapi';
import { RedisConnections } from '../../server/platform/redis/redis-connections';
import { createWorker } from '../../workers/create-worker';
import { Caller, signIn } from './caller';
import { fingerprintOf, MIGRATED_TEMPLATE, newStudioSettings, runSql } from './database';
import { untilEqual } from './until';

/** A whole studio inside the test's process, on the real services. */
export class Studio {
  settings;
  app;
  url: string;
  admin: Caller;
  visitor: Caller;
  setUpUrl?: string;
  private readonly running = [];

  async open(overrides = {}) {
    this.settings = { ...(await newStudioSettings(MIGRATED_TEMPLATE)), ...overrides };
    // A test may bring a database of its own.
    if ('DATABASE_URL' in overrides) await migrate(this.settings.DATABASE_URL);
    else await this.sql('UPDATE studio SET epoch = DEFAULT');
    ({ app: this.app, url: this.url } = await this.addApi());
    this.setUpUrl = await this.app.get(SetUpService).prepare();
    this.visitor = new Caller(this.url);
    if (!this.setUpUrl) this.admin = await signIn(this.url);
  }

  /** On a database that holds a studio already, such as a copy. */
  async reopen(settings) {
    this.settings = settings;
    ({ app: this.app, url: this.url } = await this.addApi());
    this.admin = await signIn(this.url);
    return this;
  }

  async addApi(overrides = {}) {
    const config = new Config({ ...this.settings, PORT: String(await freePort()), ...overrides });
    const app = await createApi(config);
    this.running.push(app);
    await app.listen(config.port, config.host);
    // Periodic heads would hide a lost push. Tests that want them ask for a beat.
    const scheduler = app.get(SchedulerRegistry);
    for (const name of scheduler.getIntervals()) scheduler.deleteInterval(name);
    return { app, url: config.publicUrl };
  }

  async addWorker(overrides = {}) {
    const worker = await createWorker(new Config({ ...this.settings, ...overrides }));
    this.running.push(worker);
    // A tick would add reminders and copies at any moment. Tests that want one ask for it.
    const scheduler = worker.get(SchedulerRegistry);
    if (scheduler.doesExist('interval', 'tick')) {
      scheduler.deleteTimeout('first-tick');
      scheduler.deleteInterval('tick');
    }
    return worker;
  }

  sql(text: string, values = []) {
    return runSql(this.settings.DATABASE_URL, text, values);
  }

  redisKey(name: string) {
    return this.app.get(RedisConnections).key(name);
  }

  /** Waits until the workers have done all that is owed. */
  settled() {
    const database = this.app.get(DataSource);
    return untilEqual(async () => [await database.query('SELECT FROM deliveries'), []]);
  }

  /** Until the end of the test. */
  setClock(instant: string | number) {
    jest.spyOn(this.app.get(Clock), 'now').mockImplementation(() => new Date(instant));
  }

  /** Every route that the API serves, as "GET /v1/projects/{id}". */
  routes(): string[] {
    return Object.entries(describeApi(this.app).paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
  }

  fingerprint() {
    return fingerprintOf(this.settings.DATABASE_URL);
  }

  async stop(app) {
    this.running.splice(this.running.indexOf(app), 1);
    await app.close();
  }

  async close() {
    for (const app of this.running.splice(0).reverse()) {
      // A caller whose upload was refused may never send the rest.
      app.getHttpServer?.().closeAllConnections();
      await app.close();
    }
  }
}

/** A studio for the tests of one file or `describe`. */
export function useStudio(overrides = {}) {
  const studio = new Studio();
  beforeAll(() => studio.open(overrides));
  afterEach(() => jest.restoreAllMocks());
  afterAll(() => studio.close());
  return studio;
}
