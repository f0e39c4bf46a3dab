import type { EntityManager } from 'typeorm';
import { PREFIX_PATTERN, PROJECT_MESSAGES, suggestPrefix } from '../../contract/projects';
import { takeAdvisoryLock } from '../../platform/database/advisory-locks';
import { query, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/errors/api-error';

/** Deleted projects keep their prefixes, so that a task's code never comes to mean another task. */
async function takenPrefixes(manager: EntityManager, start: string): Promise<Set<string>> {
  await takeAdvisoryLock(manager, 'prefixes');
  const rows = await query<{ prefix: string }>(
    manager,
    sql`SELECT prefix FROM projects WHERE starts_with(prefix, ${start})`,
  );
  return new Set(rows.map(({ prefix }) => prefix));
}

export async function claimPrefix(manager: EntityManager, prefix: string): Promise<string> {
  if (!PREFIX_PATTERN.test(prefix)) throw invalid('prefix', PROJECT_MESSAGES.prefixShape);
  if ((await takenPrefixes(manager, prefix)).has(prefix))
    throw conflict(PROJECT_MESSAGES.prefixTaken({ prefix }), 'prefix');
  return prefix;
}

export async function inventPrefix(manager: EntityManager, name: string): Promise<string> {
  const base = suggestPrefix(name);
  const taken = await takenPrefixes(manager, base);
  let prefix = base;
  for (let suffix = 2; taken.has(prefix); suffix++) prefix = `${base}${suffix}`;
  return prefix;
}
