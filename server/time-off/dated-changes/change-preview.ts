import { type Day, type Month, monthOf, shiftMonth, yearOf } from '../../contract/dates';
import { sumOf } from '../../contract/numbers';
import { decidesTime } from '../../contract/people';
import { lastRequestDay } from '../../contract/time-requests';
import type {
  CancelledRequest,
  ChangePreview,
  FigureMove,
  LeaveSettlement,
} from '../../people/dated-changes/change-preview.dto';
import type { PreviewScope } from '../../people/dated-changes/dated-changes';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { lockPeople } from '../../people/people-lock';
import { allOf, query, queryOne, sql } from '../../platform/database/sql';
import type { Named } from '../../platform/http/common.dto';
import { idsOf, known } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { loadLeaveAccounts } from '../leave/leave-account';
import { LeaveLedger } from '../leave/leave-ledger';
import { lockTimeBook, readTimeBook } from '../time-book';
import { type FigureValues, type PreviewedPeriods, readFigures } from './previewed-figures';

const MONTHS_BACK = 36;
const MOST_CANCELLED = 500;
const MOST_MEMBERS = 50;

/** From the change's year or the studio's first month, to next month or the last request. */
async function periodsOf(work: Work, { memberIds, from }: PreviewScope): Promise<PreviewedPeriods> {
  const { today } = await readTimeBook(work, []);
  const { first, last } = await queryOne<{ first: Day; last: Day }>(
    work.manager,
    sql`SELECT least(${today}, ${from}::date, min(date), (SELECT min(created_at)::date FROM members)) AS first,
        greatest(${today}::date + 31, max(date), least(${from}::date, ${lastRequestDay(today)})) AS last
      FROM time_requests WHERE ${allOf(sql`deleted_at IS NULL`, memberIds && sql`member_id = ANY(${memberIds})`)}`,
  );
  // A yearly quota moves its whole year, and one member's employment may move any.
  const reach = memberIds && !from ? first : `${yearOf(from ?? today)}-01-01`;
  const start = known(
    [monthOf(first), monthOf(reach), shiftMonth(monthOf(today), -MONTHS_BACK)].sort().at(-1),
  );
  const months: Month[] = [];
  for (let month = start; month <= monthOf(last); month = shiftMonth(month, 1)) months.push(month);
  const years = new Set([...months.map(yearOf), yearOf(today) + 1]);
  return { months, years: [...years].sort((a, b) => a - b) };
}

function moveOf(members: Named[], before: FigureValues, after: FigureValues): FigureMove[] {
  const moved = members
    .map((member, index) => ({
      ...member,
      before: known(before.values[index]),
      after: known(after.values[index]),
    }))
    .filter((member) => member.before !== member.after);
  if (moved.length === 0) return [];
  return [
    {
      period: before.period,
      figure: before.label,
      unit: before.unit,
      before: sumOf(moved.map((member) => member.before)),
      after: sumOf(moved.map((member) => member.after)),
      members: moved.slice(0, MOST_MEMBERS),
      total_members: moved.length,
    },
  ];
}

async function settlementOf(work: Work, memberId: string): Promise<LeaveSettlement | null> {
  const memberIds = [memberId];
  const book = await readTimeBook(work, memberIds);
  const lastDay = book.calendarOf(memberId).employment.items.at(-1)?.end_date;
  if (!lastDay) return null;
  const account = known((await loadLeaveAccounts(work.manager, book, { memberIds })).get(memberId));
  const year = yearOf(lastDay);
  return { year, days: LeaveLedger.of(account).annualLeave(year, lastDay).left };
}

/** Runs `write`, and tells what it cancelled and moved. The caller rolls it back. */
export async function previewChange(
  work: Work,
  scope: PreviewScope,
  write: (work: Work) => Promise<unknown>,
): Promise<ChangePreview> {
  const { manager, actor } = work;
  const { memberIds } = scope;
  if (memberIds) await lockPeople(work);
  await lockTimeBook(work);
  const members = await query<Named>(
    manager,
    sql`SELECT m.id, m.name FROM members m WHERE ${allOf(memberIds && sql`m.id = ANY(${memberIds})`)}
      ORDER BY ${BY_MEMBER_NAME}`,
  );
  const periods = await periodsOf(work, scope);
  const before = await readFigures(work, idsOf(members), periods);

  const cancelledIds: string[] = [];
  await write({
    ...work,
    emit: (...events) => {
      for (const { type, subject } of events)
        if (type === 'time_request.deleted') cancelledIds.push(subject.id);
    },
  });

  const after = await readFigures(work, idsOf(members), periods);
  const [only] = memberIds ?? [];
  return {
    cancelled: await query<CancelledRequest>(
      manager,
      sql`SELECT r.id, r.type, r.date, json_build_object('id', m.id, 'name', m.name) AS member
        FROM time_requests r JOIN members m ON m.id = r.member_id WHERE r.id = ANY(${cancelledIds})
        ORDER BY r.date, ${BY_MEMBER_NAME} LIMIT ${MOST_CANCELLED}`,
    ),
    total_cancelled: cancelledIds.length,
    moves: before.flatMap((figure, index) =>
      figure.isOpenToAdmins || decidesTime(actor)
        ? moveOf(members, figure, known(after[index]))
        : [],
    ),
    settlement:
      only && (decidesTime(actor) || scope.isDeactivation) ? await settlementOf(work, only) : null,
  };
}
