import { HttpStatus } from '@nestjs/common';
import { LIMITS } from '../../contract/limits';
import { msg, type Words } from '../../contract/messages';
import { foldText } from '../../contract/text';
import { ApiError, invalid } from '../errors/api-error';
import { inEveryLanguage } from '../locale/in-locale';
import { type Grid, ROWS_ABOVE_HEADER, tidy, tooManyColumns } from './grid';
import { SHEET_MESSAGES } from './sheet.messages';

export interface TableColumn {
  /** It is known in every language. */
  header: Words;
  /** Other headers that mean the same. Case, accents, spaces and punctuation never matter. */
  alsoCalled?: string[];
  isRequired?: boolean;
  /** Only an export has it. There a column's own header comes first, in whichever language. */
  marksExport?: boolean;
  /**
   * If a file has several that mean this: read the one whose header is listed first here, or all of
   * them, a line each. Without it, the file is refused.
   */
  ofSeveral?: 'first' | 'all';
}

export interface TableShape<Key extends string> {
  columns: Record<Key, TableColumn>;
  /** What the reader of a preview has said that some headers mean. Null leaves a column out. */
  chosen?: Map<string, Key | null>;
}

export interface ReadColumn<Key extends string> {
  header: string;
  /** Nothing if it is left out. */
  key?: Key;
}

interface Candidate<Key extends string> extends ReadColumn<Key> {
  /** Of two that mean the same, the lower is the likelier. */
  rank: number;
  /** It is the column's `header`, in some language. */
  isOwn?: boolean;
}

export interface Header<Key extends string> {
  grid: Grid;
  index: number;
  columns: Candidate<Key>[];
  likeness: number;
}

const CHOSEN_RANK = -1;
/** A longer one is cut, since headers come back in the answer. */
const LONGEST_HEADER = 1000;

/** "E-mail *" and "Start date (dd/mm/yyyy)" give email and startdate. */
export const essenceOf = (words: string): string =>
  foldText(words.slice(0, LIMITS.name)).replace(/\(.{0,150}\)|[^\p{L}\p{N}]/gu, '');

/** The likelier come first. A translation is last, so that a new one changes no file's reading. */
export function spellingsOf({ header, alsoCalled = [] }: TableColumn): string[] {
  const [english = '', ...translations] = inEveryLanguage(header);
  return [...new Set([english, ...alsoCalled, ...translations].map(essenceOf))];
}

/** The row that names the most columns; of equals, the first. If none names any, the widest. */
export function headerIn<Key extends string>(
  grids: Grid[],
  { columns, chosen }: TableShape<Key>,
): Header<Key> {
  const meanings = new Map(
    Object.entries<TableColumn>(columns).flatMap(([key, column]) => {
      const own = inEveryLanguage(column.header).map(essenceOf);
      return spellingsOf(column).map((name, rank) => [
        name,
        { key: key as Key, rank, isOwn: own.includes(name) },
      ]);
    }),
  );
  const candidateOf = (header: string): Candidate<Key> =>
    chosen?.has(header)
      ? { header, key: chosen.get(header) ?? undefined, rank: CHOSEN_RANK }
      : { header, rank: 0, ...meanings.get(essenceOf(header)) };

  let best: Header<Key> = { grid: [], index: 0, columns: [], likeness: 0 };
  for (const grid of grids) {
    for (const [index, cells] of grid.slice(0, ROWS_ABOVE_HEADER).entries()) {
      const candidates = cells
        .slice(0, LIMITS.importColumns + 1)
        .map((cell) => tidy(cell.slice(0, LONGEST_HEADER)))
        .map(candidateOf);
      const named = new Set(candidates.flatMap(({ key }) => key ?? [])).size;
      const width = candidates.filter(({ header }) => header).length;
      const likeness = named || width / (width + 1);
      if (likeness > best.likeness) best = { grid, index, columns: candidates, likeness };
    }
  }
  return best;
}

/** Each header once, with what it means. */
export function mappingOf<Key extends string>(
  columns: ReadColumn<Key>[],
): { source: string; target: Key | null }[] {
  const targets = new Map<string, Key | null>();
  for (const { header, key = null } of columns)
    if (header) targets.set(header, targets.get(header) ?? key);
  return [...targets].map(([source, target]) => ({ source, target }));
}

/** The refusal lists the file's columns, so that a person can say which is the missing one. */
function assertComplete<Key extends string>(
  found: ReadColumn<Key>[],
  { columns }: TableShape<Key>,
): void {
  const missing = Object.entries<TableColumn>(columns)
    .filter(([wanted, { isRequired }]) => isRequired && !found.some(({ key }) => key === wanted))
    .map(([, { header }]) => msg('“{header}”', { header }));
  if (missing.length === 0) return;
  const headers = missing.reduce((one, other) => msg('{one}, nor {other}', { one, other }));
  const message = SHEET_MESSAGES.missingColumns({ headers });
  throw new ApiError(HttpStatus.BAD_REQUEST, message, {
    errors: { file: message },
    data: { columns: mappingOf(found) },
  });
}

/** What each of the header's cells stands for, once those that mean the same are settled. */
export function columnsIn<Key extends string>(
  { columns: candidates }: Header<Key>,
  shape: TableShape<Key>,
): ReadColumn<Key>[] {
  if (candidates.length > LIMITS.importColumns) throw tooManyColumns();
  assertComplete(candidates, shape);

  const isExport = candidates.some(({ key }) => key && shape.columns[key].marksExport);
  const rankOf = ({ rank, isOwn }: Candidate<Key>): number => (isExport && isOwn ? 0 : rank);
  const passedOver = new Set<Candidate<Key>>();
  for (const [meaning, { header, ofSeveral }] of Object.entries<TableColumn>(shape.columns)) {
    const alike = candidates.filter(({ key }) => key === meaning);
    const [first, second] = alike;
    if (!first || !second || ofSeveral === 'all') continue;
    if (!ofSeveral)
      throw invalid(
        'file',
        SHEET_MESSAGES.duplicateColumns({ first: first.header, second: second.header, header }),
      );
    for (const other of alike.sort((a, b) => rankOf(a) - rankOf(b)).slice(1)) passedOver.add(other);
  }
  return candidates.map((each) => ({
    header: each.header,
    key: passedOver.has(each) ? undefined : each.key,
  }));
}
