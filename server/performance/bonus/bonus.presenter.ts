import type { Day } from '../../contract/dates';
import { msg } from '../../contract/messages';
import type { SheetColumn } from '../../contract/time-sheets';
import { personWithId } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { jsonList, nameOrder, sql } from '../../platform/database/sql';
import { membersAwaiting } from '../confirmations/confirmations.reader';
import { isWeekOf, pointsIn } from './bonus-sql';
import type { Bonus, BonusShare } from './bonus.dto';
import { hasApproverBesides, limitOfAuthor } from './bonus.policy';

export const IS_SELF_APPROVED = sql`(b.approved_by = b.changed_by) IS TRUE`;

/** Approval stores each name and code. */
const SHARES = jsonList(
  sql`json_build_object('id', m.id, 'name', coalesce(s.name, m.name), 'avatar', m.avatar,
        'employee_code', CASE WHEN s.name IS NULL THEN m.employee_code ELSE s.employee_code END,
        'points', s.points, 'amount', s.amount, 'reason', s.reason)`,
  sql`bonus_shares s JOIN members m ON m.id = s.member_id WHERE s.bonus_id = b.id`,
  sql`s.points DESC, ${nameOrder(sql`coalesce(s.name, m.name)`)}, m.id`,
);

const HAS_SECOND_PERSON = hasApproverBesides(sql`b.changed_by`);

export const bonusesBefore = (nextWeekToPost: Day): RecordSource<Bonus> =>
  new RecordSource<Bonus>({
    what: msg('Bonus'),
    id: sql`b.id`,
    columns: sql`b.id, b.version, b.created_at, b.updated_at, b.month, b.pool,
    ${personWithId(sql`b.approved_by`)} AS approved_by, ${SHARES} AS shares,
    ${personWithId(sql`b.changed_by`)} AS changed_by, ${IS_SELF_APPROVED} AS is_self_approved,
    b.approved_by IS NULL AND ${HAS_SECOND_PERSON} AS needs_second_person,
    b.approved_by IS NULL AND b.had_second_person AND NOT ${HAS_SECOND_PERSON} AS has_lost_second_person,
    CASE WHEN b.approved_by IS NULL AND NOT ${HAS_SECOND_PERSON}
      THEN ${limitOfAuthor(sql`b.changed_by`, sql`b.month`, sql`b.pool`)} END AS author_limit,
    CASE WHEN b.approved_by IS NULL THEN ${membersAwaiting(isWeekOf(sql`b.month`))} ELSE '[]' END AS awaiting,
    b.approved_by IS NULL AND (b.month || '-01')::date + interval '1 month' > ${nextWeekToPost}::date AS is_month_open,
    b.approved_by IS NULL AND EXISTS (
      SELECT FROM ${pointsIn(sql`b.month`)}
        FULL JOIN (SELECT * FROM bonus_shares WHERE bonus_id = b.id AND points > 0) AS s USING (member_id)
      WHERE s.points IS DISTINCT FROM earned.points) AS is_outdated`,
    from: sql`bonuses b`,
  });

export const BONUS_SHEET: SheetColumn<BonusShare>[] = [
  { header: msg('Code'), kind: 'text', cellOf: ({ employee_code }) => employee_code },
  { header: msg('Name'), kind: 'text', cellOf: ({ name }) => name },
  { header: msg('Points'), kind: 'number', cellOf: ({ points }) => points },
  { header: msg('Bonus'), kind: 'money', cellOf: ({ amount }) => amount },
  { header: msg('Adjusted because'), kind: 'text', cellOf: ({ reason }) => reason },
];
