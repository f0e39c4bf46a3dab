import type { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { isAdmin, isClient, keepsEmployment, type Viewer } from '../../contract/people';
import { isSameName, looksLikePhone, PHONE_MESSAGES } from '../../contract/text';
import { query, sql } from '../../platform/database/sql';
import { conflict, forbidden, invalid } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import { changesTo, pick, plainOf } from '../../platform/utils/collections';
import { EMPLOYMENT_ERRORS } from '../employment/employment.messages';
import { MEMBER_ERRORS } from './member.messages';
import { membershipAfter } from './membership';
import type { Profile, UpdateMember } from './profile.dto';

export type MemberChanges = Omit<UpdateMember, 'expected'>;

export interface MemberUpdate {
  id: string;
  before: Profile;
  changes: MemberChanges;
}

const MEMBERSHIP_FIELDS = ['permissions', 'level', 'role_ids', 'team_ids'] as const;

export const touches = (
  changes: MemberChanges,
  fields: readonly (keyof MemberChanges)[],
): boolean => fields.some((field) => field in changes);

function assertMayChange(actor: Viewer, member: Profile, changes: MemberChanges): void {
  const isOwn = actor.id === member.id;
  if (
    touches(changes, ['email', 'status', 'last_day', 'first_day', ...MEMBERSHIP_FIELDS]) &&
    !isAdmin(actor)
  )
    throw forbidden(MEMBER_ERRORS.adminOnlyFields);
  if (touches(changes, ['name', 'avatar', 'phone']) && !isOwn && !isAdmin(actor))
    throw forbidden(MEMBER_ERRORS.notOwnProfile);
  if (touches(changes, ['birthday', 'payment_information']) && !isOwn)
    throw forbidden(MEMBER_ERRORS.privateFields);
  if (!touches(changes, ['employee_code', 'start_date', 'has_parking'])) return;
  if (!keepsEmployment(actor)) throw forbidden(MEMBER_ERRORS.hrOnlyFields);
  if (isClient({ ...member, ...changes })) throw conflict(EMPLOYMENT_ERRORS.client);
}

function assertValid(member: Profile, { phone, birthday, email }: MemberChanges, today: Day): void {
  if (phone && !looksLikePhone(phone)) throw invalid('phone', PHONE_MESSAGES.invalid);
  if (birthday && birthday > today) throw invalid('birthday', MEMBER_ERRORS.futureBirthday);
  if (email && isClient(member)) throw conflict(MEMBER_ERRORS.clientEmailFixed, 'email');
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
  assertValid(before, asked, today);
  return changesTo(
    { ...before, has_parking: undefined },
    { ...asked, ...pick(membershipAfter(asked, before), MEMBERSHIP_FIELDS) },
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
  for (const field of ['email', 'employee_code'] as const) {
    const value = changes[field];
    const other = value && others.find((each) => isSameName(each[field] ?? '', value));
    const taken = field === 'email' ? MEMBER_ERRORS.emailTaken : MEMBER_ERRORS.codeTaken;
    if (other) throw conflict(taken({ name: other.name, value }), field);
  }
}
