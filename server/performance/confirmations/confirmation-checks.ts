import { type Day, formatDay } from '../../contract/dates';
import { toHundredths } from '../../contract/numbers';
import type { ShareSeen } from '../../planning/closed-weeks/share-confirmer';
import { query, sql } from '../../platform/database/sql';
import { conflict, forbidden } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { codeOf } from '../../records/registry/project-records';
import { recordOf } from '../../work/completions/share-sql';
import { visibleTo } from '../../work/projects/project-sql';
import { confirms } from './confirmation.policy';
import type { UnconfirmedShare } from './confirmations.dto';
import { FIRST_UNPOSTED_DAY } from './confirmations.reader';
import { type Confirmation, idOf, isOneOf, type ShareKey } from './share-decisions';

const REMEDY = 'An admin can correct the points with an adjustment, under Member Points.';

export function assertMayConfirm(shares: { can_confirm: boolean }[]): void {
  if (shares.some(({ can_confirm }) => !can_confirm))
    throw forbidden("Only the project's leads, the member's team leader and execs confirm hours");
}

export function assertAsSeen(shares: UnconfirmedShare[], seen: ShareSeen[]): void {
  const items = new Map(seen.map((item) => [idOf(item), item]));
  for (const { id, member, prefix_code, hours, postponed_deadline, deadline } of shares) {
    const item = assertDefined(items.get(id));
    if (toHundredths(hours) > toHundredths(item.hours))
      throw conflict(
        `${member.name}'s share of ${prefix_code} is ${toHundredths(hours)}h by now. Look at it again.`,
      );
    const isSame =
      postponed_deadline === item.postponed_deadline && deadline === (item.deadline ?? null);
    if (postponed_deadline && !isSame)
      throw conflict(
        `${member.name}'s deadline of ${formatDay(postponed_deadline)} for ${prefix_code} is ${deadline ? `moved to ${formatDay(deadline)}` : 'set aside'} by now. Look at it again.`,
      );
  }
}

/** A posted week holds the miss in its lines, which never change. */
export async function assertPostponementsOpen(
  { manager, actor }: Work,
  seen: ShareSeen[],
): Promise<void> {
  const postponed = seen.filter(({ postponed_deadline }) => postponed_deadline);
  if (postponed.length === 0) return;
  const misses = await query<ShareKey & { deadline: Day; prefix_code: string }>(
    manager,
    sql`SELECT x.record_id, x.member_id, x.deadline, ${codeOf(sql`r.number`)} AS prefix_code
        FROM misses x, ${recordOf(sql`x.record_id`)} AS r, projects p
        WHERE ${isOneOf(postponed)} AND x.week_time_id < ${FIRST_UNPOSTED_DAY} AND p.id = r.project_id
          AND ${visibleTo(actor)} AND ${confirms(actor, sql`x.member_id`, sql`p.id`)}`,
  );
  const deadlines = new Map(postponed.map((item) => [idOf(item), item.postponed_deadline]));
  const posted = misses.find((miss) => miss.deadline === deadlines.get(idOf(miss)));
  if (posted)
    throw conflict(
      `The week in which ${posted.prefix_code} was due is posted, so that deadline stands. ${REMEDY}`,
    );
}

export function assertUnposted(confirmations: Confirmation[]): void {
  const posted = confirmations.find(({ is_posted }) => is_posted);
  if (posted)
    throw conflict(
      `${posted.member_name}'s share of ${posted.prefix_code} is confirmed, and its week is posted. ${REMEDY}`,
    );
}
