import { type Day, yearOf } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { defineMessages } from '../../contract/messages';
import { MEMBER_LEVELS, permissionsOf, SYSTEM_ROLES, type SystemRole } from '../../contract/people';
import { foldText, isSameName } from '../../contract/text';
import { invalid } from '../../platform/errors/api-error';
import { emailRule, textRule } from '../../platform/http/fields/rules';
import { byRule, quoted, RowProblems } from '../../platform/spreadsheets/cells';
import type { TableColumn } from '../../platform/spreadsheets/header';
import type { TableRow } from '../../platform/spreadsheets/table-row';
import { dayWrittenAs } from '../../platform/spreadsheets/written-day';
import { definedIn, uniqueIds } from '../../platform/utils/collections';
import { MEMBER_ERRORS } from '../members/member.messages';
import type { Membership } from '../members/membership';

const ERRORS = defineMessages('memberImport', {
  lostLetters: '{name} has lost letters. Save the file as “CSV UTF-8” or as .xlsx.',
  notAChoice: '{label} must be one of {choices}, not {cell}',
  unknownGroup: 'There is no {noun} {name}. Correct it, or add the {noun} first.',
  notADate: '{label} {cell} is not a date. Write the day first, as in 31/01/2026.',
});

export const MEMBER_TABLE = {
  name: { header: 'Name', alsoCalled: ['Full name', 'Họ tên', 'Họ và tên'], isRequired: true },
  email: { header: 'Email', alsoCalled: ['Email address', 'Work email', 'Mail'], isRequired: true },
  type: { header: 'Type', alsoCalled: ['Member type', 'Access', 'Loại'] },
  role: { header: 'Role', alsoCalled: ['Roles', 'Job role', 'Job roles', 'Chức danh'] },
  team: { header: 'Team', alsoCalled: ['Teams', 'Nhóm'] },
  level: { header: 'Level', alsoCalled: ['Cấp bậc'] },
  employee_code: { header: 'Employee code', alsoCalled: ['Employee ID', 'Mã nhân viên', 'Mã NV'] },
  start_date: { header: 'Start date', alsoCalled: ['Ngày bắt đầu', 'Ngày vào làm'] },
  birthday: { header: 'Birthday', alsoCalled: ['Date of birth', 'Birth date', 'DOB', 'Ngày sinh'] },
} satisfies Record<string, TableColumn>;

export type MemberCells = TableRow<keyof typeof MEMBER_TABLE>['cells'];

/** What a row says of someone. A field is undefined where its cell is empty. */
export interface Entry extends Partial<Membership> {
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
export interface Lookups {
  roles: Required<Choice>[];
  teams: Choice[];
  today: Day;
}

/** How far ahead a start date with a two-digit year may lie. */
const YEARS_AHEAD = 5;
/** What a letter becomes when it is saved in a code page that lacks it. */
const LOST_LETTER = /\p{L}\?|\?\p{L}|\ufffd/u;

function nameIn(cell?: string): string {
  const name = byRule(textRule({ max: LIMITS.name }), 'Name', cell?.replace(/\s+/g, ' '));
  if (LOST_LETTER.test(name)) throw invalid('file', ERRORS.lostLetters({ name: quoted(name) }));
  return name;
}

/** Mail programs copy an address as `Name <address>`. */
const emailIn = (cell?: string): string =>
  byRule(emailRule, 'E-mail', cell?.replace(/^mailto:|^[^<>@]*<|>$/gi, ''));

function oneOf<Value extends string>(values: readonly Value[], label: string, cell: string): Value {
  const value = values.find((each) => isSameName(each, cell));
  if (!value)
    throw invalid(
      'file',
      ERRORS.notAChoice({ label, choices: values.join(', '), cell: quoted(cell) }),
    );
  return value;
}

function permissionsIn(cell: string): SystemRole[] {
  const type = oneOf(SYSTEM_ROLES, 'Type', cell);
  return type === 'Admin' ? permissionsOf('Member', true) : [type];
}

/** One name, or several with separators. A name may itself hold a comma. */
function idsIn(choices: Choice[], noun: string, cell: string): string[] {
  const find = (text: string): Choice | undefined =>
    choices.find(({ name }) => isSameName(name, text)) ??
    choices.find(({ name, code = name }) => [name, code].map(foldText).includes(foldText(text)));
  const names = find(cell) ? [cell] : cell.split(/[,;|\n]/).map((name) => name.trim());
  return uniqueIds(
    names.filter(Boolean).map((name) => {
      const choice = find(name);
      if (!choice) throw invalid('file', ERRORS.unknownGroup({ noun, name: quoted(name) }));
      return choice.id;
    }),
  );
}

function dayInCell(label: string, cell: string, latestYear: number): Day {
  const day = dayWrittenAs(cell, latestYear);
  if (!day) throw invalid('file', ERRORS.notADate({ label, cell: quoted(cell) }));
  return day;
}

function birthdayIn(cell: string, today: Day): Day {
  const birthday = dayInCell('Birthday', cell, yearOf(today) - 1);
  if (birthday > today) throw invalid('file', MEMBER_ERRORS.futureBirthday);
  return birthday;
}

/** Throws once, with the faults of all the row's cells. */
export function entryIn(cells: MemberCells, { roles, teams, today }: Lookups): Entry {
  const reading = new RowProblems();
  const entry = {
    name: reading.attempt(() => nameIn(cells.name)) ?? '',
    email: reading.attempt(() => emailIn(cells.email)) ?? '',
    permissions: reading.optional(cells.type, permissionsIn),
    role_ids: reading.optional(cells.role, (cell) => idsIn(roles, 'job role', cell)),
    team_ids: reading.optional(cells.team, (cell) => idsIn(teams, 'team', cell)),
    level: reading.optional(cells.level, (cell) => oneOf(MEMBER_LEVELS, 'Level', cell)),
    employee_code: reading.optional(cells.employee_code, (cell) =>
      byRule(textRule({ max: LIMITS.employeeCode }), 'Employee code', cell),
    ),
    start_date: reading.optional(cells.start_date, (cell) =>
      dayInCell('Start date', cell, yearOf(today) + YEARS_AHEAD),
    ),
    birthday: reading.optional(cells.birthday, (cell) => birthdayIn(cell, today)),
  };
  reading.assertSound();
  return definedIn(entry);
}
