import { asMoney, asMonth } from '../../contract/messages';
import { sumOf } from '../../contract/numbers';
import { sql, type Sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import { IS_STAFF_WHO_SIGNS_IN, OVERSEES } from '../visibility/audience';
import { isWeekOf } from './bonus-sql';
import type { Bonus } from './bonus.dto';
import { BONUS_MESSAGES } from './bonus.messages';

/** A table of the admins and execs who can sign in. */
export const APPROVERS = sql`(
  SELECT viewer.id FROM members viewer WHERE ${IS_STAFF_WHO_SIGNS_IN} AND ${OVERSEES}) AS approver`;

export const hasApproverBesides = (memberId: Sql): Sql =>
  sql`EXISTS (SELECT FROM ${APPROVERS} WHERE approver.id <> ${memberId})`;

/**
 * The most that an author may approve for themselves: their part of the pool by points, rounded up.
 * Points that they deducted from others still count here, so that deducting cannot raise the limit.
 */
export const limitOfAuthor = (authorId: Sql, month: Sql, pool: Sql): Sql => sql`(
  SELECT coalesce(ceil(${pool} * sum(points) FILTER (WHERE member_id = ${authorId}) / sum(points)), 0)::bigint
  FROM (SELECT member_id, sum(points) - least(0, sum(points) FILTER (
          WHERE reason IS NOT NULL AND created_by = ${authorId} AND member_id <> ${authorId})) AS points
        FROM point_entries WHERE ${isWeekOf(month)} GROUP BY member_id) AS undocked
  WHERE points > 0)`;

const MOST_NAMED = 10;

export function assertApprovable(bonus: Bonus, approverId: string): void {
  if (bonus.is_month_open)
    throw conflict(BONUS_MESSAGES.monthOpen({ month: asMonth(bonus.month) }));
  if (bonus.changed_by?.id === approverId) assertAuthorMayApprove(bonus, approverId);
  assertNothingAwaits(bonus);
  if (bonus.is_outdated) throw conflict(BONUS_MESSAGES.outdated);
}

function assertAuthorMayApprove(bonus: Bonus, authorId: string): void {
  if (bonus.needs_second_person) throw conflict(BONUS_MESSAGES.needsSecondPerson);
  if (bonus.has_lost_second_person) throw conflict(BONUS_MESSAGES.lostSecondPerson);
  const own = bonus.shares.find(({ id }) => id === authorId)?.amount ?? 0;
  const limit = bonus.author_limit ?? 0;
  if (own > limit && !bonus.is_outdated)
    throw conflict(BONUS_MESSAGES.overOwnLimit({ limit: asMoney(limit) }));
}

/** Approval is final, so these hours would never be paid. */
function assertNothingAwaits({ awaiting, month }: Bonus): void {
  if (awaiting.length === 0) return;

  const names = awaiting
    .slice(0, MOST_NAMED)
    .map(({ member, hours }) => `${member.name} (${hours}h)`);
  throw conflict(
    BONUS_MESSAGES.hoursAwait({
      hours: sumOf(awaiting.map(({ hours }) => hours)),
      month: asMonth(month),
      names: names.join(', '),
      more: awaiting.length - names.length,
    }),
  );
}
