import type { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { isAdmin, isClient, keepsEmployment, type Viewer } from '../../contract/people';
import { isSameName, looksLikePhone, PHONE_MESSAGES } from '../../contract/text';
import { query, sql } from '../../platform/database/sql';
import { conflict, forbidden, invalid } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import { changesTo, pick, plainOf } from '../../platform/utils/collections';
import type { Profile, UpdateMember } from './profile.dto';
import { standingAfter } from './standing';

export type MemberChanges = Omit<UpdateMember, 'expected'>;

export interface Revision {
  id: string;
  before: Profile;
  changes: MemberChanges;
}

const STANDING_FIELDS = ['permissions', 'level', 'role_ids', 'team_ids'] as const;

export const touches = (
  changes: MemberChanges,
  fields: readonly (keyof MemberChanges)[],
): boolean => fields.some((field) => field in changes);

function assertMayChange(actor: Viewer, member: Profile, changes: MemberChanges): void {
  const isOwn = actor.id === member.id;
  if (
    touches(changes, ['email', 'status', 'last_day', 'first_day', ...STANDING_FIELDS]) &&
    !isAdmin(actor)
  )
    throw forbidden("Only an admin can change someone's address, access, roles or status");
  if (touches(changes, ['name', 'avatar', 'phone']) && !isOwn && !isAdmin(actor))
    throw forbidden('Only an admin can change someone else');
  if (touches(changes, ['birthday', 'payment_information']) && !isOwn)
    throw forbidden('Only members themselves keep their birthday and bank details');
  if (!touches(changes, ['employee_code', 'start_date', 'has_parking'])) return;
  if (!keepsEmployment(actor))
    throw forbidden('HR keeps the employee code, start date and parking');
  if (isClient({ ...member, ...changes })) throw conflict('A Client is not employed here');
}

function assertSensible(
  member: Profile,
  { phone, birthday, email }: MemberChanges,
  today: Day,
): void {
  if (phone && !looksLikePhone(phone)) throw invalid('phone', PHONE_MESSAGES.invalid);
  if (birthday && birthday > today) throw invalid('birthday', 'Birthday cannot be in the future');
  if (email && isClient(member))
    throw conflict(
      'Projects list a Client by address. List and invite the new one instead.',
      'email',
    );
}

/** What the input would really change, once the rules that need no other member have passed. */
export function memberChangesIn(
  actor: Viewer,
  before: Profile,
  input: UpdateMember,
  today: Day,
): MemberChanges {
  const asked = changesAsked(
    { ...before, has_parking: before.has_parking ?? undefined },
    { ...plainOf(input), team_ids: input.team_ids?.toSorted() },
  );
  // With a date, it may change an earlier or a later month, whatever it is today.
  if (input.effective_from && input.has_parking !== undefined)
    asked.has_parking = input.has_parking;
  else if (asked.has_parking === undefined) delete asked.effective_from;
  assertMayChange(actor, before, asked);
  assertSensible(before, asked, today);
  return changesTo(
    { ...before, has_parking: undefined },
    { ...asked, ...pick(standingAfter(asked, before), STANDING_FIELDS) },
  );
}

/** Call it under `lockPeople`. */
export async function assertDistinct(
  manager: EntityManager,
  id: string,
  changes: MemberChanges,
): Promise<void> {
  if (!changes.email && !changes.employee_code) return;
  const others = await query<Pick<Profile, 'name' | 'email' | 'employee_code'>>(
    manager,
    sql`SELECT name, email, employee_code FROM members WHERE id <> ${id}`,
  );
  for (const [field, noun] of [
    ['email', 'address'],
    ['employee_code', 'code'],
  ] as const) {
    const value = changes[field];
    const holder = value && others.find((other) => isSameName(other[field] ?? '', value));
    if (holder) throw conflict(`${holder.name} already has the ${noun} ${value}`, field);
  }
}
