import pg from 'pg';
import { ADMIN } from './caller';
import { sharedDiscordUrl } from './discord';

/** Copying it takes a fraction of the time that the migrations do. */
export const MIGRATED_TEMPLATE = 'migrated';

export const services = () => JSON.parse(process.env.TEST_SERVICES);

export async function runSql(url: string, text: string, values = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** Only a power cut would show the difference, and each commit waits on it. */
export async function turnOffFsync(url: string) {
  await runSql(url, 'ALTER SYSTEM SET fsync = off');
  await runSql(url, 'SELECT pg_reload_conf()');
}

/** Changes if any row of the studio does. */
export async function fingerprintOf(url: string) {
  const tables = await runSql(
    url,
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename NOT IN ('nodes', 'studio_identity')",
  );
  const parts = tables.map(
    ({ tablename }) =>
      `(SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM ${tablename} t) AS ${tablename}`,
  );
  return (await runSql(url, `SELECT ${parts.join(', ')}`))[0];
}

/** Settings for a studio of its own on the shared services: a new database and a bucket. */
export async function newStudioSettings(template = 'template1') {
  const urls = services();
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`;
  await runSql(urls.DATABASE_URL, `CREATE DATABASE ${name} TEMPLATE ${template}`);
  globalThis.createdDatabases?.push(name);
  return {
    ...urls,
    DATABASE_URL: urls.DATABASE_URL.replace(/weekline$/, name),
    S3_URL: `${urls.S3_URL}-${name.slice(5)}`,
    DISCORD_URL: sharedDiscordUrl(),
    LOG_LEVEL: 'silent',
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
  };
}
