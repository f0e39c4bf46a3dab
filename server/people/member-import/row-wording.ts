import { formatDay } from '../../contract/dates';
import { t, textOf } from '../../contract/message-text';
import { msg } from '../../contract/messages';
import { MEMBER_LEVEL_LABELS, SYSTEM_ROLE_LABELS } from '../../contract/people';
import { changeInWords } from '../../platform/spreadsheets/cells';
import { inOrderOf } from '../../platform/utils/collections';
import type { MemberChanges } from '../members/member-rules';
import type { Lookups } from './member-cells';
import { MEMBER_HEADERS } from './member-columns';

const LABELS = {
  name: MEMBER_HEADERS.name,
  permissions: MEMBER_HEADERS.type,
  level: MEMBER_HEADERS.level,
  role_ids: msg('Job role'),
  team_ids: MEMBER_HEADERS.team,
  employee_code: MEMBER_HEADERS.employee_code,
  start_date: MEMBER_HEADERS.start_date,
  birthday: MEMBER_HEADERS.birthday,
};

type Field = keyof typeof LABELS;
type Values = Pick<MemberChanges, Field>;

function inWords(values: Values, { roles, teams }: Lookups): Partial<Record<Field, string | null>> {
  const namesOf = (ids: string[] = [], choices: Lookups['teams' | 'roles']): string =>
    inOrderOf(ids, choices)
      .map(({ name }) => name)
      .join(', ');
  const type = values.permissions?.at(-1);
  return {
    name: values.name,
    permissions: type && textOf(SYSTEM_ROLE_LABELS[type]),
    level: values.level && textOf(MEMBER_LEVEL_LABELS[values.level]),
    role_ids: namesOf(values.role_ids, roles),
    team_ids: namesOf(values.team_ids, teams),
    employee_code: values.employee_code,
    start_date: values.start_date && formatDay(values.start_date),
    birthday: values.birthday && formatDay(values.birthday),
  };
}

/** Shows how the cells were read, dates above all. */
export function describeNewMember(values: Values, lookups: Lookups): string {
  const words = inWords(values, lookups);
  return [
    words.permissions,
    values.level !== 'Personal' && words.level,
    words.role_ids,
    words.team_ids,
    words.employee_code,
    words.start_date && t('from {day}', { day: words.start_date }),
    words.birthday && t('born {day}', { day: words.birthday }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A cell replaces a whole list of roles or teams, so the preview must show what would be lost. */
export function describeChanges(before: Values, changes: Values, lookups: Lookups): string {
  const [from, to] = [inWords(before, lookups), inWords(changes, lookups)];
  return (Object.keys(LABELS) as Field[])
    .filter((field) => field in changes)
    .map((field) => changeInWords(LABELS[field], from[field], to[field]))
    .join(' · ');
}
