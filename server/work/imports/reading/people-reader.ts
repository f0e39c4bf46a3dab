import type { ImportChoices } from '../../../contract/imports';
import { LIMITS } from '../../../contract/limits';
import { foldText } from '../../../contract/text';
import { invalid } from '../../../platform/errors/api-error';
import { quoted, refusal } from '../../../platform/spreadsheets/cells';
import { groupBy, idsOf, missingFrom, uniqueIds } from '../../../platform/utils/collections';
import type { Worker } from './catalogue';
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

interface Way {
  ofWorker: (worker: Worker) => string;
  ofCell: (written: string) => string;
}

const lower = (text: string): string => text.toLowerCase();

/** The surest first. A part of a name is never enough. */
const WAYS: Way[] = [
  {
    ofWorker: ({ email }) => email,
    ofCell: (written) => lower(ADDRESS_IN_BRACKETS.exec(written)?.[1] ?? written),
  },
  { ofWorker: ({ name }) => lower(name), ofCell: lower },
  { ofWorker: ({ name }) => inAnyOrder(name), ofCell: inAnyOrder },
  { ofWorker: ({ email }) => email.replace(/@.*/, ''), ofCell: lower },
];

/** Finds the project's people by address, name or user name. */
export class PeopleReader {
  readonly map: ValueMap<string>;
  private readonly indexes: (Way & { workers: Map<string, Worker[]> })[];

  constructor(workers: Worker[], chosen: ImportChoices['people'] = {}) {
    if (missingFrom(idsOf(workers), uniqueIds(Object.values(chosen))).length > 0)
      throw invalid('mapping', 'Only people in this project can be assigned');
    this.indexes = WAYS.map((way) => ({ ...way, workers: groupBy(workers, way.ofWorker) }));
    this.map = new ValueMap(chosen, (written) => {
      const [first, second] = this.candidatesFor(written);
      return second ? undefined : first?.id;
    });
  }

  assigneesIn(row: Row): string[] | undefined {
    return row.field('assignees', (cell) => {
      const { ids, strangers } = this.peopleIn(cell);
      if (strangers.length === 0) return ids.length > 0 ? ids : undefined;
      row.standIns.member_ids = ids;
      return row.doesNotFit(
        `Nobody in this project is called ${strangers.map(quoted).join(' or ')}`,
        'Choose who is meant, or add them to it first.',
      );
    });
  }

  private peopleIn(cell: string): { ids: string[]; strangers: string[] } {
    const names = this.namesIn(cell);
    if (names.length > LIMITS.assignees)
      throw refusal(`A task can have at most ${LIMITS.assignees} assignees`);
    const people = names.map((name) => this.map.read(name));
    const strangers = people.filter(({ is_known }) => !is_known).map(({ source }) => source);
    const shared = strangers.find((name) => this.candidatesFor(name).length > 1);
    if (shared)
      throw refusal(
        `Several people in this project are called ${quoted(shared)}. Choose one, or write the e-mail address.`,
      );
    return { ids: uniqueIds(people.map(({ target }) => target)), strangers };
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

  private candidatesFor(written: string): Worker[] {
    for (const { workers, ofCell } of this.indexes) {
      const found = workers.get(ofCell(written));
      if (found) return found;
    }
    return [];
  }
}
