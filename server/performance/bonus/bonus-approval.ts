import { formatMonth } from '../../contract/dates';
import { formatMoney, quantityOf, sumOf } from '../../contract/numbers';
import { conflict } from '../../platform/errors/api-error';
import type { Bonus } from './bonus.dto';

const MOST_NAMED = 10;

export function assertApprovable(bonus: Bonus, approverId: string): void {
  if (bonus.is_month_open)
    throw conflict(`The last week of ${formatMonth(bonus.month)} has yet to be posted`);
  if (bonus.changed_by?.id === approverId) assertAuthorMayApprove(bonus, approverId);
  assertNothingAwaits(bonus);
  if (bonus.is_outdated)
    throw conflict("This month's points have changed. Propose the bonus again first.");
}

function assertAuthorMayApprove(bonus: Bonus, authorId: string): void {
  if (bonus.needs_second_person)
    throw conflict('You changed this bonus last, so another admin or an exec approves it');
  if (bonus.has_lost_second_person)
    throw conflict(
      'There was another admin or an exec when this bonus was proposed or changed. If they have left, propose it again.',
    );
  const own = bonus.shares.find(({ id }) => id === authorId)?.amount ?? 0;
  const limit = bonus.author_limit ?? 0;
  if (own > limit && !bonus.is_outdated)
    throw conflict(
      `You can approve at most ${formatMoney(limit)} for yourself, your part by points. Give the rest to others first.`,
    );
}

/** Approval is final, so these hours would never be paid. */
function assertNothingAwaits({ awaiting, month }: Bonus): void {
  if (awaiting.length === 0) return;
  const total = quantityOf(sumOf(awaiting.map(({ hours }) => hours)), 'hour');
  const names = awaiting
    .slice(0, MOST_NAMED)
    .map(({ member, hours }) => `${member.name} (${hours}h)`);
  if (awaiting.length > MOST_NAMED) names.push(`and ${awaiting.length - MOST_NAMED} more`);
  throw conflict(
    `${total} of ${formatMonth(month)} must be confirmed or declined first: ${names.join(', ')}`,
  );
}
