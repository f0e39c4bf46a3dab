import { defineMessages, type Words } from '../../contract/messages';
import {
  hasFixedCode,
  isClient,
  isStaff,
  SYSTEM_ROLE_LABELS,
  type Viewer,
} from '../../contract/people';
import { overseesAllProjects } from '../../contract/projects';
import { type Actor, apiTokenIdOf } from '../../platform/access/actor';
import { conflict, forbidden } from '../../platform/errors/api-error';
import { missingFrom } from '../../platform/utils/collections';
import type { Member } from './members.dto';

// A leaked API token must not lead to more rights than it has, nor to someone's address.
// `MembersService` and `MemberUpdater` apply these rules to every write, and an import to its preview.

const ERRORS = defineMessages('tokenLimit', {
  grantRights:
    'An API token cannot give {name} the rights of {rights}. An admin who is signed in can.',
  changeEmail:
    'An API token cannot change the e-mail address of {name}. An admin who is signed in can.',
  inviteClient: "Only an admin's or an exec's API token can invite a Client. Sign in instead.",
  replaceInvitation:
    'An API token cannot replace the invitation of {name}, as it did not make the last one. An admin who is signed in can.',
  untrustedPassword:
    '{name} joined by a link that a script was given. Before they get the rights of {rights}, they must choose a new password with a password reset link.',
});

export type Account = Pick<Viewer, 'permissions' | 'roles'> &
  Pick<Member, 'name' | 'email' | 'status'>;

/** Includes roles that grant nothing yet, as on a Freelancer, since a change of type or status would enable them. */
const powersOf = (account: Account): string[] => [
  ...account.permissions.filter((role) => role === 'Admin'),
  ...account.roles.filter(hasFixedCode).map(({ code }) => code),
];

/** A job role goes by its code. */
const nameOfPower = (power: string): Words =>
  power === 'Admin' ? SYSTEM_ROLE_LABELS.Admin : power;

/** The powers that a change adds, or enables again. */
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
  if (gained.length > 0)
    throw forbidden(ERRORS.grantRights({ name: after.name, rights: gained.map(nameOfPower) }));
  if (before && before.email !== after.email)
    throw forbidden(ERRORS.changeEmail({ name: before.name }));
  // Whoever holds a Client's link reads every project that lists the address later.
  if (!before && isClient(after) && !overseesAllProjects(actor))
    throw forbidden(ERRORS.inviteClient);
}

/** A token may replace only a link that it was shown. Such a link is deleted when its member gains a power. */
export function assertMayReinvite(
  actor: Actor,
  { name }: Account,
  linkTokenId: string | undefined,
): void {
  if (actor.usesApiToken && apiTokenIdOf(actor) !== linkTokenId)
    throw forbidden(ERRORS.replaceInvitation({ name }));
}

/** Whoever had the token may have chosen that account's password. */
export function assertPasswordIsTrusted(
  before: Account,
  after: Account,
  joinedByTokenLink: boolean,
): void {
  const gained = powersGained(before, after);
  if (joinedByTokenLink && gained.length > 0)
    throw conflict(ERRORS.untrustedPassword({ name: after.name, rights: gained.map(nameOfPower) }));
}
