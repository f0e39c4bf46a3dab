import type { EntityManager } from 'typeorm';
import { msg } from '../../contract/messages';
import { isStaff, keepsEmployment, TIME_DECIDER_CODES, type Viewer } from '../../contract/people';
import { hasRows, sql } from '../../platform/database/sql';
import { conflict, forbidden, notFound } from '../../platform/errors/api-error';
import { EMPLOYMENT_ERRORS } from './employment.messages';

export function assertMayReadEmployment(viewer: Viewer, memberId: string): void {
  if (viewer.id === memberId || keepsEmployment(viewer)) return;
  throw isStaff(viewer) ? forbidden(EMPLOYMENT_ERRORS.hidden) : notFound(msg('Member'));
}

/** Whether someone else who has joined could make a change that decides the viewer's own pay. */
export function hasOtherEmploymentEditor(
  manager: EntityManager,
  { id }: Viewer,
  { countsAdmins }: { countsAdmins: boolean },
): Promise<boolean> {
  return hasRows(
    manager,
    sql`members m
      WHERE m.id <> ${id} AND m.type = 'Member' AND m.status = 'Active' AND m.password_hash IS NOT NULL
        AND (m.is_admin AND ${countsAdmins} OR EXISTS (
          SELECT FROM member_roles JOIN roles r ON r.id = role_id
          WHERE member_id = m.id AND r.code = ANY(${TIME_DECIDER_CODES})))`,
  );
}

/** Dates, hours and parking decide pay. Someone may edit their own only if nobody else can. */
export async function assertMayEditOwnEmployment(
  manager: EntityManager,
  viewer: Viewer,
): Promise<void> {
  if (await hasOtherEmploymentEditor(manager, viewer, { countsAdmins: true }))
    throw conflict(EMPLOYMENT_ERRORS.own);
}
