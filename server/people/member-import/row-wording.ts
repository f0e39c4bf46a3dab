import { formatDay } from '../../contract/dates';
import { inOrderOf } from '../../platform/utils/collections';
import type { MemberChanges } from '../members/member-rules';
import type { Lookups } from './member-cells';

const LABELS = {
  name: 'Name',
  permissions: 'Type',
  level: 'Level',
  role_ids: 'Job role',
  team_ids: 'Team',
  employee_code: 'Employee code',
  start_date: 'Start date',
  birthday: 'Birthday',
};

type Field = keyof typeof LABELS;
type Values = Pick<MemberChanges, Field>;

function inWords(values: Values, { roles, teams }: Lookups): Partial<Record<Field, string | null>> {
  const namesOf = (ids: string[] = [], choices: Lookups['teams' | 'roles']): string =>
    inOrderOf(ids, choices)
      .map(({ name }) => name)
      .join(', ');
  return {
    name: values.name,
    permissions: values.permissions?.at(-1),
    level: values.level,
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
    words.start_date && `from ${words.start_date}`,
    words.birthday && `born ${words.birthday}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A cell replaces a whole list of roles or teams, so the preview must show what would be lost. */
export function describeChanges(before: Values, changes: Values, lookups: Lookups): string {
  const [from, to] = [inWords(before, lookups), inWords(changes, lookups)];
  return (Object.keys(LABELS) as Field[])
    .filter((field) => field in changes)
    .map((field) => `${LABELS[field]}: ${from[field] || 'None'} → ${to[field] || 'None'}`)
    .join(' · ');
}
