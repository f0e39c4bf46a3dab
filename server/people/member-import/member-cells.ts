import { type Day, yearOf } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { textsOf } from '../../contract/message-text';
import { defineMessages, msg, type Words } from '../../contract/messages';
import {
  MEMBER_LEVEL_LABELS,
  type MemberLevel,
  permissionsOf,
  SYSTEM_ROLE_LABELS,
  type SystemRole,
} from '../../contract/people';
import { foldText, isSameName } from '../../contract/text';
import { invalid } from '../../platform/errors/api-error';
import { emailRule, textRule } from '../../platform/http/fields/rules';
import { byRule, quoted, RowProblems } from '../../platform/spreadsheets/cells';
import { labelReaderOf } from '../../platform/spreadsheets/labels';
import type { TableRow } from '../../platform/spreadsheets/table-row';
import { dayWrittenAs } from '../../platform/spreadsheets/written-day';
import { definedIn, uniqueIds } from '../../platform/utils/collections';
import { MEMBER_ERRORS } from '../members/member.messages';
import type { Membership } from '../members/membership';
import { MEMBER_HEADERS, type MEMBER_TABLE } from './member-columns';

const ERRORS = defineMessages('memberImport', {
  lostLetters: '{name} has lost letters. Save the file as “CSV UTF-8” or as .xlsx.',
  notAChoice: '{label} must be one of {choices}, not {cell}',
  unknownGroup:
    '{group, select, role {There is no job role {name}. Correct it, or add the job role first.} other {There is no team {name}. Correct it, or add the team first.}}',
  notADate: '{label} {cell} is not a date. Write the day first, as in 31/01/2026.',
});

export const typeNamed = labelReaderOf([SYSTEM_ROLE_LABELS], foldText);
export const levelNamed = labelReaderOf([MEMBER_LEVEL_LABELS], foldText);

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
  const name = byRule(
    textRule({ max: LIMITS.name }),
    MEMBER_HEADERS.name,
    cell?.replace(/\s+/g, ' '),
  );
  if (LOST_LETTER.test(name)) throw invalid('file', ERRORS.lostLetters({ name: quoted(name) }));
  return name;
}

/** Mail programs copy an address as `Name <address>`. */
const emailIn = (cell?: string): string =>
  byRule(emailRule, msg('E-mail'), cell?.replace(/^mailto:|^[^<>@]*<|>$/gi, ''));

function notAChoice(label: Words, labels: Record<string, Words>, cell: string): never {
  const choices = Object.values(textsOf(labels)).join(', ');
  throw invalid('file', ERRORS.notAChoice({ label, choices, cell: quoted(cell) }));
}

function permissionsIn(cell: string): SystemRole[] {
  const type = typeNamed(cell) ?? notAChoice(MEMBER_HEADERS.type, SYSTEM_ROLE_LABELS, cell);
  return type === 'Admin' ? permissionsOf('Member', true) : [type];
}

const levelIn = (cell: string): MemberLevel =>
  levelNamed(cell) ?? notAChoice(MEMBER_HEADERS.level, MEMBER_LEVEL_LABELS, cell);

/** One name, or several with separators. A name may itself hold a comma. */
function idsIn(choices: Choice[], group: 'role' | 'team', cell: string): string[] {
  const find = (text: string): Choice | undefined =>
    choices.find(({ name }) => isSameName(name, text)) ??
    choices.find(({ name, code = name }) => [name, code].map(foldText).includes(foldText(text)));
  const names = find(cell) ? [cell] : cell.split(/[,;|\n]/).map((name) => name.trim());
  return uniqueIds(
    names.filter(Boolean).map((name) => {
      const choice = find(name);
      if (!choice) throw invalid('file', ERRORS.unknownGroup({ group, name: quoted(name) }));
      return choice.id;
    }),
  );
}

function dayInCell(label: Words, cell: string, latestYear: number): Day {
  const day = dayWrittenAs(cell, latestYear);
  if (!day) throw invalid('file', ERRORS.notADate({ label, cell: quoted(cell) }));
  return day;
}

function birthdayIn(cell: string, today: Day): Day {
  const birthday = dayInCell(MEMBER_HEADERS.birthday, cell, yearOf(today) - 1);
  if (birthday > today) throw invalid('file', MEMBER_ERRORS.futureBirthday);
  return birthday;
}

/** Throws once, with the faults of all the row's cells, in the active locale. */
export function entryIn(cells: MemberCells, { roles, teams, today }: Lookups): Entry {
  const reading = new RowProblems();
  const entry = {
    name: reading.attempt(() => nameIn(cells.name)) ?? '',
    email: reading.attempt(() => emailIn(cells.email)) ?? '',
    permissions: reading.optional(cells.type, permissionsIn),
    role_ids: reading.optional(cells.role, (cell) => idsIn(roles, 'role', cell)),
    team_ids: reading.optional(cells.team, (cell) => idsIn(teams, 'team', cell)),
    level: reading.optional(cells.level, levelIn),
    employee_code: reading.optional(cells.employee_code, (cell) =>
      byRule(textRule({ max: LIMITS.employeeCode }), MEMBER_HEADERS.employee_code, cell),
    ),
    start_date: reading.optional(cells.start_date, (cell) =>
      dayInCell(MEMBER_HEADERS.start_date, cell, yearOf(today) + YEARS_AHEAD),
    ),
    birthday: reading.optional(cells.birthday, (cell) => birthdayIn(cell, today)),
  };
  reading.assertSound();
  return definedIn(entry);
}
