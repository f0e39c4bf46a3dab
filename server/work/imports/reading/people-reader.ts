import type { ImportChoices } from '../../../contract/imports';
import { LIMITS } from '../../../contract/limits';
import { msg, type Words } from '../../../contract/messages';
import { PROJECT_MESSAGES } from '../../../contract/projects';
import { TASK_MESSAGES } from '../../../contract/tasks';
import { foldText } from '../../../contract/text';
import { invalid } from '../../../platform/errors/api-error';
import { quoted, refusal } from '../../../platform/spreadsheets/cells';
import { groupBy, idsOf, missingFrom, uniqueIds } from '../../../platform/utils/collections';
import { IMPORT_ERRORS } from '../import.messages';
import type { Contributor } from './lookups';
import type { Row } from './row';
import { ValueMap } from './value-map';

const NOBODY = /^(unassigned|nobody|none)$/i;
const ADDRESS_IN_BRACKETS = /<([^<>]+)>$/;

/** Tools disagree on whether the family name comes first, and many drop accents. */
const inAnyOrder = (name: string): string =>
  foldText(name)
    .split(/[\s,]+/)
    .sort()
    .join(' ');

interface Matcher {
  ofContributor: (contributor: Contributor) => string;
  ofCell: (written: string) => string;
}

const eitherOf = (names: Words[]): Words =>
  names.reduce((one, other) => msg('{one} or {other}', { one, other }));

const lower = (text: string): string => text.toLowerCase();

/** The surest first. A part of a name is never enough. */
const MATCHERS: Matcher[] = [
  {
    ofContributor: ({ email }) => email,
    ofCell: (written) => lower(ADDRESS_IN_BRACKETS.exec(written)?.[1] ?? written),
  },
  { ofContributor: ({ name }) => lower(name), ofCell: lower },
  { ofContributor: ({ name }) => inAnyOrder(name), ofCell: inAnyOrder },
  { ofContributor: ({ email }) => email.replace(/@.*/, ''), ofCell: lower },
];

/** Finds the project's people by address, name or user name. */
export class PeopleReader {
  readonly map: ValueMap<string>;
  private readonly indexes: (Matcher & { contributors: Map<string, Contributor[]> })[];

  constructor(contributors: Contributor[], chosen: ImportChoices['people'] = {}) {
    if (missingFrom(idsOf(contributors), uniqueIds(Object.values(chosen))).length > 0)
      throw invalid('mapping', PROJECT_MESSAGES.notAssignable);
    this.indexes = MATCHERS.map((matcher) => ({
      ...matcher,
      contributors: groupBy(contributors, matcher.ofContributor),
    }));
    this.map = new ValueMap(chosen, (written) => {
      const [first, second] = this.candidatesFor(written);
      return second ? undefined : first?.id;
    });
  }

  assigneesIn(row: Row): string[] | undefined {
    return row.field('assignees', (cell) => {
      const { ids, unknown } = this.peopleIn(cell);
      if (unknown.length === 0) return ids.length > 0 ? ids : undefined;
      row.fallbacks.member_ids = ids;
      return row.doesNotFit(
        IMPORT_ERRORS.unknownPeople({ names: eitherOf(unknown.map(quoted)) }),
        IMPORT_ERRORS.choosePeople,
      );
    });
  }

  private peopleIn(cell: string): { ids: string[]; unknown: string[] } {
    const names = this.namesIn(cell);
    if (names.length > LIMITS.assignees)
      throw refusal(TASK_MESSAGES.tooManyAssignees({ max: LIMITS.assignees }));
    const people = names.map((name) => this.map.read(name));
    const unknown = people.filter(({ is_known }) => !is_known).map(({ source }) => source);
    const shared = unknown.find((name) => this.candidatesFor(name).length > 1);
    if (shared) throw refusal(IMPORT_ERRORS.namesakes({ name: quoted(shared) }));
    return { ids: uniqueIds(people.map(({ target }) => target)), unknown };
  }

  /** A name may itself hold a comma. */
  private namesIn(cell: string): string[] {
    const names = cell
      .split(/[;|\n]/)
      .map((part) => part.trim())
      .flatMap((part) => (this.map.knows(part) ? part : part.split(',')))
      .map((name) => name.trim());
    return [...new Set(names)].filter((name) => name && !NOBODY.test(name));
  }

  private candidatesFor(written: string): Contributor[] {
    for (const { contributors, ofCell } of this.indexes) {
      const found = contributors.get(ofCell(written));
      if (found) return found;
    }
    return [];
  }
}
