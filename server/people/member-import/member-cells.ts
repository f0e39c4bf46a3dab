import { type Day, yearOf } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { MEMBER_LEVELS, permissionsOf, SYSTEM_ROLES, type SystemRole } from '../../contract/people';
import { excerptOf, foldText, isSameName } from '../../contract/text';
import { ApiError, invalid } from '../../platform/http/api-error';
import type { FieldRule } from '../../platform/http/fields/define-field';
import { emailRule, textRule } from '../../platform/http/fields/rules';
import { definedIn, uniqueIds } from '../../platform/records';
import { dayWrittenAs } from '../../platform/tables/written-day';
import type { Standing } from '../members/standing';
import type { MemberCells } from './member-columns';

/** What a row says of someone. A field is undefined where its cell is empty. */
export interface Entry extends Partial<Standing> {
  name: string;
  email: string;
  employee_code?: string;
  start_date?: Day;
  birthday?: Day;
}

interface Choice {
  id: string;
  name: string;
  code?: string;
}

/** What cells are read against. */
export interface Catalogue {
  roles: Choice[];
  teams: Choice[];
  today: Day;
}

/** How far ahead a start date with a two-digit year may lie. */
const YEARS_AHEAD = 5;
/** What a letter becomes when it is saved in a code page that lacks it. */
const LOST_LETTER = /\p{L}\?|\?\p{L}|\ufffd/u;

const refusal = (message: string): ApiError => invalid('file', message);
const quoted = (cell: string): string => `“${excerptOf(cell, 60)}”`;

function byRule(rule: FieldRule, label: string, cell = ''): string {
  const value = String(rule.parse?.(cell));
  const problem = value ? rule.problem(value, label) : `${label} is required`;
  if (problem) throw refusal(value ? `${problem}, not ${quoted(cell)}` : problem);
  return value;
}

function nameIn(cell?: string): string {
  const name = byRule(textRule({ max: LIMITS.name }), 'Name', cell?.replace(/\s+/g, ' '));
  if (LOST_LETTER.test(name))
    throw refusal(`${quoted(name)} has lost letters. Save the file as “CSV UTF-8” or as .xlsx.`);
  return name;
}

/** Mail programs copy an address as `Name <address>`. */
const emailIn = (cell?: string): string =>
  byRule(emailRule, 'E-mail', cell?.replace(/^mailto:|^[^<>@]*<|>$/gi, ''));

function oneOf<Value extends string>(values: readonly Value[], label: string, cell: string): Value {
  const value = values.find((each) => isSameName(each, cell));
  if (!value) throw refusal(`${label} must be one of ${values.join(', ')}, not ${quoted(cell)}`);
  return value;
}

function permissionsIn(cell: string): SystemRole[] {
  const type = oneOf(SYSTEM_ROLES, 'Type', cell);
  return type === 'Admin' ? permissionsOf('Member', true) : [type];
}

/** One name, or several apart. A name may itself hold a comma. */
function idsIn(choices: Choice[], noun: string, cell: string): string[] {
  const find = (text: string): Choice | undefined =>
    choices.find(({ name }) => isSameName(name, text)) ??
    choices.find(({ name, code = name }) => [name, code].map(foldText).includes(foldText(text)));
  const names = find(cell) ? [cell] : cell.split(/[,;|\n]/).map((name) => name.trim());
  return uniqueIds(
    names.filter(Boolean).map((name) => {
      const choice = find(name);
      if (!choice)
        throw refusal(`There is no ${noun} ${quoted(name)}. Correct it, or add the ${noun} first.`);
      return choice.id;
    }),
  );
}

function dayInCell(label: string, cell: string, latestYear: number): Day {
  const day = dayWrittenAs(cell, latestYear);
  if (!day)
    throw refusal(`${label} ${quoted(cell)} is not a date. Write the day first, as in 31/01/2026.`);
  return day;
}

function birthdayIn(cell: string, today: Day): Day {
  const birthday = dayInCell('Birthday', cell, yearOf(today) - 1);
  if (birthday > today) throw refusal('Birthday cannot be in the future');
  return birthday;
}

/** Refuses a row with the faults of all its cells, so that one round of corrections is enough. */
export function entryIn(cells: MemberCells, { roles, teams, today }: Catalogue): Entry {
  const problems: string[] = [];
  const attempt = <Value>(read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      problems.push(error.message.replace(/\.?$/, '.'));
      return undefined;
    }
  };
  const optional = <Value>(
    cell: string | undefined,
    read: (cell: string) => Value,
  ): Value | undefined =>
    cell === undefined || /^(-|–|—|n\/a)$/i.test(cell) ? undefined : attempt(() => read(cell));

  const entry = {
    name: attempt(() => nameIn(cells.name)) ?? '',
    email: attempt(() => emailIn(cells.email)) ?? '',
    permissions: optional(cells.type, permissionsIn),
    role_ids: optional(cells.role, (cell) => idsIn(roles, 'job role', cell)),
    team_ids: optional(cells.team, (cell) => idsIn(teams, 'team', cell)),
    level: optional(cells.level, (cell) => oneOf(MEMBER_LEVELS, 'Level', cell)),
    employee_code: optional(cells.employee_code, (cell) =>
      byRule(textRule({ max: LIMITS.employeeCode }), 'Employee code', cell),
    ),
    start_date: optional(cells.start_date, (cell) =>
      dayInCell('Start date', cell, yearOf(today) + YEARS_AHEAD),
    ),
    birthday: optional(cells.birthday, (cell) => birthdayIn(cell, today)),
  };
  if (problems.length > 0) throw refusal(problems.join(' '));
  return definedIn(entry);
}
