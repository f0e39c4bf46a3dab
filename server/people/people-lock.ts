import { ADVISORY_LOCKS } from '../platform/database/advisory-locks';
import { query, sql } from '../platform/database/sql';
import type { SystemWork } from '../platform/unit-of-work/unit-of-work';

/**
 * Changes to members, job roles, teams and tribes start here, and so run in turn. That keeps the last
 * admin, unique names and "not in use" exact. Take it before any project's lock.
 */
export async function lockPeople({ manager }: SystemWork): Promise<void> {
  await query(manager, sql`SELECT pg_advisory_xact_lock(${ADVISORY_LOCKS.people})`.prepared());
}
