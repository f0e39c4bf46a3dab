import { once } from 'node:events';
import { openSync } from 'node:fs';
import { DataSource } from 'typeorm';
import { DataFolder } from '../../cli/local/data-folder';
import { startLocalServices } from '../../cli/local/local-services';
import { freePort } from '../../cli/local/ports';
import { dataSourceOptions } from '../../server/platform/database/data-source';
import { StudioIdentity } from '../../server/platform/identity/studio-identity';
import { ADMIN, Caller } from '../support/caller';
import { removeFolder, runCommand, scratchFolder } from '../support/command';
import { runSql } from '../support/database';
import { until } from '../support/until';

export const METRICS_TOKEN = 'a-token-for-the-scraper';
const START_PATIENCE_MS = 90_000;
const NODES = {
  api1: { TZ: 'America/Los_Angeles', LOG_LEVEL: 'info' },
  api2: { TZ: 'Asia/Ho_Chi_Minh' },
  worker1: {},
  worker2: {},
};

/**
 * PostgreSQL, Redis, MinIO, two APIs and two workers as real processes on loopback, with durability
 * on. Nothing is restarted unless a test says so, and any other exit is noted as a crash.
 */
export class Cluster {
  settings;
  apiUrls: string[];
  crashes = [];
  running = new Map();
  private readonly starters = new Map();
  private readonly home = scratchFolder();

  async redisKey(name: string) {
    const source = await new DataSource(dataSourceOptions(this.settings.DATABASE_URL)).initialize();
    const { id } = await StudioIdentity.load(source.manager).finally(() => source.destroy());
    return `weekline:${id}:${name}`;
  }

  async open() {
    const folder = await DataFolder.open(this.home);
    const spawn = (program) => program.spawn(openSync(folder.pathOf('logs', program.name), 'a'));
    const supervisor = {
      runToEnd: (program) => once(spawn(program), 'exit'),
      start: (program, isReady) =>
        this.add(program.name, isReady, () => {
          const child = spawn(program);
          const exited = once(child, 'exit').then(([code]) => code);
          return { pid: child.pid, exited, stopSignal: program.stopSignal };
        }),
    };
    this.settings = {
      ...(await startLocalServices(folder, supervisor, {}, { say: String })),
      ADMIN_EMAIL: ADMIN.email,
      ADMIN_PASSWORD: ADMIN.password,
      LOG_LEVEL: 'warn',
      METRICS_TOKEN,
    };

    const ports = { api1: await freePort(), api2: await freePort() };
    this.apiUrls = Object.values(ports).map((port) => `http://127.0.0.1:${port}`);
    // All at once on an empty database, so that they race to migrate it.
    await Promise.all(Object.keys(NODES).map((name) => this.addNode(name, ports[name])));
  }

  has(name: string) {
    return this.starters.has(name);
  }

  start(name: string) {
    return this.starters.get(name)();
  }

  /** Resolves to the exit code. */
  stop(name: string, signal?: string) {
    const { exited, stopSignal = 'SIGTERM' } = this.running.get(name);
    this.signal(name, signal ?? stopSignal);
    this.running.delete(name);
    return exited;
  }

  signal(name: string, signal: string) {
    process.kill(this.running.get(name).pid, signal);
  }

  sql(text: string, values?) {
    return runSql(this.settings.DATABASE_URL, text, values);
  }

  async count(rows: string) {
    return (await this.sql(`SELECT count(*)::int FROM ${rows}`))[0].count;
  }

  async close() {
    const names = [...this.running.keys()];
    await Promise.all(
      names.map((name) => this.stop(name, name === 'postgres' ? 'SIGQUIT' : 'SIGKILL')),
    );
    removeFolder(this.home);
  }

  private addNode(name: string, port?: number) {
    const env = {
      ...this.settings,
      ...NODES[name],
      PORT: String(port ?? ''),
      DATABASE_URL: `${this.settings.DATABASE_URL}?application_name=${name}`,
    };
    const isReady = port
      ? () => new Caller(`http://127.0.0.1:${port}`).get('/health/live').expect(200)
      : () => this.count(`nodes WHERE pid = ${this.running.get(name).pid}`);
    return this.add(name, isReady, () => runCommand([port ? 'api' : 'worker'], env));
  }

  private add(name: string, isReady, spawn) {
    this.starters.set(name, async () => {
      const child = spawn();
      this.running.set(name, child);
      void child.exited.then((code) => {
        if (this.running.get(name) !== child) return;
        this.running.delete(name);
        this.crashes.push({ name, code, output: child.output?.slice(-2000) });
      });
      const check = async () => {
        if (!(await isReady())) throw new Error(`${name} is not ready:\n${child.output ?? ''}`);
      };
      await until(check, START_PATIENCE_MS, 200);
    });
    return this.start(name);
  }
}
