import type { EntityManager } from 'typeorm';
import { isStaff, keepsEmployment, TIME_DECIDER_CODES, type Viewer } from '../../contract/people';
import { query, sql } from '../../platform/database/sql';
import { conflict, forbidden, notFound } from '../../platform/errors/api-error';

export function assertMayReadEmployment(viewer: Viewer, memberId: string): void {
  if (viewer.id === memberId || keepsEmployment(viewer)) return;
  throw isStaff(viewer) ? forbidden("Only HR sees someone else's employment") : notFound('Member');
}

/** Whether someone else who has joined could make a change that decides the viewer's own pay. */
export async function hasOtherKeeper(
  manager: EntityManager,
  { id }: Viewer,
  { countsAdmins }: { countsAdmins: boolean },
): Promise<boolean> {
  const others = await query(
    manager,
    sql`SELECT FROM members m
      WHERE m.id <> ${id} AND m.type = 'Member' AND m.status = 'Active' AND m.password_hash IS NOT NULL
        AND (m.is_admin AND ${countsAdmins} OR EXISTS (
          SELECT FROM member_roles JOIN roles r ON r.id = role_id
          WHERE member_id = m.id AND r.code = ANY(${TIME_DECIDER_CODES})))
      LIMIT 1`,
  );
  return others.length > 0;
}

/** Dates, hours and parking decide pay. Only someone with nobody to ask keeps their own. */
export async function assertMayKeepOwnEmployment(
  manager: EntityManager,
  viewer: Viewer,
): Promise<void> {
  if (await hasOtherKeeper(manager, viewer, { countsAdmins: true }))
    throw conflict('Nobody changes their own employment or parking. Ask HR, an exec or an admin.');
}
