import { takeAdvisoryLock } from '../../platform/database/advisory-locks';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';

/**
 * Changes to members, job roles, teams and tribes take this lock, so that the checks for the last
 * admin, unique names and "not in use" cannot race. Take it before any project's lock.
 */
export async function lockPeople({ manager }: SystemTransaction): Promise<void> {
  await takeAdvisoryLock(manager, 'people');
}
