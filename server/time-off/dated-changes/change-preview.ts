import type { EntityManager } from 'typeorm';
import { type Day, type Month, monthOf, shiftMonth, yearOf } from '../../contract/dates';
import type { Locale } from '../../contract/locale';
import { sumOf } from '../../contract/numbers';
import { decidesTime } from '../../contract/people';
import { compareKeys } from '../../contract/text';
import { lastRequestDay } from '../../contract/time-requests';
import type {
  ChangePreview,
  FigureMove,
  LeaveSettlement,
} from '../../people/dated-changes/change-preview.dto';
import type { PreviewScope } from '../../people/dated-changes/dated-changes';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import type { Actor } from '../../platform/access/actor';
import { allOf, query, queryOne, sql } from '../../platform/database/sql';
import type { Named } from '../../platform/http/common.dto';
import { textIn } from '../../platform/locale/in-locale';
import { byId, idsOf, assertDefined, pick } from '../../platform/utils/collections';
import { LeaveLedger } from '../leave/leave-ledger';
import { type MovedFigure, movesInMonth, movesInYear } from './previewed-figures';
import type { LeaveState, DryRun } from './dry-run';

const MONTHS_BACK = 36;
const MOST_CANCELLED = 500;
const MOST_MEMBERS = 50;

/** From the change's year or the studio's first month, to next month or the last request. */
async function periodsOf(
  manager: EntityManager,
  today: Day,
  { memberIds, from }: PreviewScope,
): Promise<{ years: number[]; months: Month[] }> {
  const { first, last } = await queryOne<{ first: Day; last: Day }>(
    manager,
    sql`SELECT least(${today}, ${from}::date, min(date), (SELECT min(created_at)::date FROM members)) AS first,
        greatest(${today}::date + 31, max(date), least(${from}::date, ${lastRequestDay(today)})) AS last
      FROM time_requests WHERE ${allOf(sql`deleted_at IS NULL`, memberIds && sql`member_id = ANY(${memberIds})`)}`,
  );
  // A yearly quota moves its whole year, and one member's employment may move any.
  const earliest = memberIds && !from ? first : `${yearOf(from ?? today)}-01-01`;
  const start = assertDefined(
    [monthOf(first), monthOf(earliest), shiftMonth(monthOf(today), -MONTHS_BACK)].sort().at(-1),
  );
  const months: Month[] = [];
  for (let month = start; month <= monthOf(last); month = shiftMonth(month, 1)) months.push(month);
  const years = new Set([...months.map(yearOf), yearOf(today) + 1]);
  return { months, years: [...years].sort((a, b) => a - b) };
}

const presentMove = (
  { period, label, unit, members }: MovedFigure,
  names: Map<string, Named>,
  locale: Locale,
): FigureMove => ({
  period,
  unit,
  figure: textIn(locale, label),
  before: sumOf(members.map(({ before }) => before)),
  after: sumOf(members.map(({ after }) => after)),
  members: members
    .slice(0, MOST_MEMBERS)
    .map((member) => ({ ...member, ...assertDefined(names.get(member.id)) })),
  total_members: members.length,
});

function settlementOf({ accounts }: LeaveState, memberId: string): LeaveSettlement | null {
  const account = assertDefined(accounts.get(memberId));
  const lastDay = account.calendar.employment.items.at(-1)?.end_date;
  if (!lastDay) return null;
  const year = yearOf(lastDay);
  return { year, days: LeaveLedger.of(account).annualLeave(year, lastDay).left };
}

/** What a dry run cancelled and moved, as far as the viewer may know. */
export async function previewOf(
  manager: EntityManager,
  viewer: Actor,
  scope: PreviewScope,
  run: DryRun,
): Promise<ChangePreview> {
  const { calendars, accounts } = run.before;
  const members = await query<Named>(
    manager,
    sql`SELECT m.id, m.name FROM members m WHERE m.id = ANY(${[...accounts.keys()]}) ORDER BY ${BY_MEMBER_NAME}`,
  );
  const { years, months } = await periodsOf(manager, calendars.today, scope);
  const moves: MovedFigure[] = [];
  for (const year of years) moves.push(...(await movesInYear(run, idsOf(members), year)));
  for (const month of months.filter((each) => !calendars.lockedMonths.has(each)))
    moves.push(...(await movesInMonth(manager, run, idsOf(members), month)));

  const names = byId(members);
  const [only] = scope.memberIds ?? [];
  const showsSettlement = decidesTime(viewer) || scope.isDeactivation;
  return {
    cancelled: run.cancelled
      .toSorted((a, b) => compareKeys(a.date, b.date))
      .slice(0, MOST_CANCELLED)
      .map((request) => ({
        ...pick(request, ['id', 'type', 'date']),
        member: pick(request.member, ['id', 'name']),
      })),
    total_cancelled: run.cancelled.length,
    moves: moves
      .filter(({ isOpenToAdmins }) => isOpenToAdmins ?? decidesTime(viewer))
      .map((move) => presentMove(move, names, viewer.locale)),
    settlement: only && showsSettlement ? settlementOf(run.after, only) : null,
  };
}
