const { readdirSync } = require('node:fs');
const { resolve } = require('node:path');
const { TestEnvironment } = require('jest-environment-node');

require('./typescript.cjs');

/** Those whose classes the tests use as the server's own. */
const PACKAGES = ['@nestjs/schedule', '@nestjs/bullmq', 'ioredis', 'pg', 'typeorm'];

const sources = ['server', 'workers', 'cli', 'migrations']
  .map((name) => resolve(__dirname, '../../..', name))
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => resolve(folder, file)),
  )
  .filter((path) => path.endsWith('.ts'));

/**
 * Loads the server and its packages outside Jest's sandbox, once for each worker. Inside it, every
 * test file would load and warm them up anew, and reach each global through a proxy.
 */
module.exports = class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    // The server must know a test's dates by their class, and a test the server's metadata.
    Object.assign(this.global, { Date, Reflect });
    this.global.outsideSandbox = { modules: [...sources, ...PACKAGES], require };
    this.global.createdDatabases = this.databases = [];
  }

  /** Otherwise they would all take memory, and be vacuumed, until the run ends. */
  async teardown() {
    const { runSql, services } = require('../database.ts');
    for (const name of this.databases)
      await runSql(services().DATABASE_URL, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    await super.teardown();
  }
};
