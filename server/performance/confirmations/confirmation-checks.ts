import type { Day } from '../../contract/dates';
import { asDay } from '../../contract/messages';
import { toHundredths } from '../../contract/numbers';
import type { ShareSeen } from '../../planning/closed-weeks/share-confirmer';
import { query, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { codeOf } from '../../records/registry/project-records';
import { recordOf } from '../../work/completions/share-sql';
import { visibleTo } from '../../work/projects/project-sql';
import { CONFIRMATION_MESSAGES } from './confirmation.messages';
import { confirms } from './confirmation.policy';
import type { UnconfirmedShare } from './confirmations.dto';
import { FIRST_UNPOSTED_DAY } from './confirmations.reader';
import { type Confirmation, idOf, isOneOf, type ShareKey } from './share-decisions';

/** Refuses a share that has grown, or whose deadline has moved, since the caller listed it. */
export function assertUnchanged(shares: UnconfirmedShare[], asked: ShareSeen[]): void {
  const items = new Map(asked.map((item) => [idOf(item), item]));
  for (const { id, member, prefix_code, hours, postponed_deadline, deadline } of shares) {
    const item = assertDefined(items.get(id));
    const share = { name: member.name, code: prefix_code };
    if (toHundredths(hours) > toHundredths(item.hours))
      throw conflict(CONFIRMATION_MESSAGES.shareGrew({ ...share, hours: toHundredths(hours) }));
    const isSame =
      postponed_deadline === item.postponed_deadline && deadline === (item.deadline ?? null);
    if (!postponed_deadline || isSame) continue;
    const postponed = { ...share, deadline: asDay(postponed_deadline) };
    throw conflict(
      deadline
        ? CONFIRMATION_MESSAGES.deadlineMoved({ ...postponed, day: asDay(deadline) })
        : CONFIRMATION_MESSAGES.deadlineSetAside(postponed),
    );
  }
}

/** A posted week holds the miss in its lines, which never change. */
export async function assertPostponementsOpen(
  { manager, actor }: Transaction,
  asked: ShareSeen[],
): Promise<void> {
  const postponed = asked.filter(({ postponed_deadline }) => postponed_deadline);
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
  if (posted) throw conflict(CONFIRMATION_MESSAGES.deadlinePosted({ code: posted.prefix_code }));
}

export function assertUnposted(confirmations: Confirmation[]): void {
  const posted = confirmations.find(({ is_posted }) => is_posted);
  if (posted)
    throw conflict(
      CONFIRMATION_MESSAGES.sharePosted({ name: posted.member_name, code: posted.prefix_code }),
    );
}
