import { hasFixedCode, isAdmin, isClient, isStaff, type Viewer } from '../../contract/people';
import { overseesAllProjects } from '../../contract/projects';
import { type Actor, apiTokenIdOf } from '../../platform/access/actor';
import { type ApiError, conflict, forbidden } from '../../platform/errors/api-error';
import { missingFrom } from '../../platform/utils/collections';
import type { Member } from './members.dto';

// A leaked API token must not lead to more rights than it has, nor to someone's address.
// `MembersService` and `MemberUpdater` apply these rules to every write, and an import to its preview.

export type Account = Pick<Viewer, 'permissions' | 'roles'> &
  Pick<Member, 'name' | 'email' | 'status'>;

const refusal = (action: string): ApiError =>
  forbidden(`An API token cannot ${action}. An admin who is signed in can.`);

/** Also those not in force, as on a Freelancer: a later change of type or status would wake them. */
const powersOf = (account: Account): string[] => [
  ...(isAdmin(account) ? ['Admin'] : []),
  ...account.roles.filter(hasFixedCode).map(({ code }) => code),
];

/** The powers that a change adds, or brings back into force. */
export function powersGained(before: Account | undefined, after: Account): string[] {
  const isRestored =
    !before ||
    (before.status !== 'Active' && after.status === 'Active') ||
    (!isStaff(before) && isStaff(after));
  return missingFrom(isRestored ? [] : powersOf(before), powersOf(after));
}

/** `before` is undefined for someone who is being invited. */
export function assertWithinTokenLimits(
  actor: Actor,
  before: Account | undefined,
  after: Account,
): void {
  if (!actor.usesApiToken) return;
  const gained = powersGained(before, after);
  if (gained.length > 0) throw refusal(`give ${after.name} the rights of ${gained.join(' and ')}`);
  if (before && before.email !== after.email)
    throw refusal(`change the e-mail address of ${before.name}`);
  // Whoever holds a Client's link reads every project that lists the address later.
  if (!before && isClient(after) && !overseesAllProjects(actor))
    throw forbidden("Only an admin's or an exec's API token can invite a Client. Sign in instead.");
}

/** A token only replaces a link that it was given, which ends when its account gains a power. */
export function assertMayReinvite(
  actor: Actor,
  { name }: Account,
  linkTokenId: string | undefined,
): void {
  if (actor.usesApiToken && apiTokenIdOf(actor) !== linkTokenId)
    throw refusal(`replace the invitation of ${name}, as it did not make the last one`);
}

/** Whoever had the token may have chosen that account's password. */
export function assertPasswordIsTrusted(
  before: Account,
  after: Account,
  joinedByTokenLink: boolean,
): void {
  const gained = powersGained(before, after);
  if (joinedByTokenLink && gained.length > 0)
    throw conflict(
      `${after.name} joined by a link that a script was given. Before they get the rights of ` +
        `${gained.join(' and ')}, they must choose a new password with a password reset link.`,
    );
}
