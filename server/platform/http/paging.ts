import type { Period } from '../../contract/dates';
import { DEFAULT_PAGE_SIZE, LIMITS } from '../../contract/limits';
import { type Sort, SORT_DIRECTIONS, type SortDirection } from '../../contract/sorting';
import type { Page, PageWindow } from '../database/select-page';
import { type Sql, sql } from '../database/sql';
import { invalid } from '../errors/api-error';
import { REQUEST_MESSAGES } from '../errors/request.messages';
import { NumberField, TextField } from './fields/input-fields';

const FURTHEST_OFFSET = 1_000_000_000;

export class PageQuery {
  @NumberField({ min: 0, max: FURTHEST_OFFSET, optional: true })
  offset?: number;

  @NumberField({ min: 1, max: LIMITS.pageSize, optional: true })
  limit?: number;

  @NumberField({ min: 1, max: FURTHEST_OFFSET, optional: true })
  page?: number;

  @NumberField({ min: 1, max: LIMITS.pageSize, optional: true, label: 'Page size' })
  pageSize?: number;
}

export class SortedPageQuery extends PageQuery {
  @TextField({ max: 30, optional: true, description: 'The field to sort by.' })
  sort_by?: string;

  @TextField({ max: 30, optional: true, description: 'ASC or DESC. May be swapped with sort_by.' })
  sort_name?: string;
}

export function windowOf(query: PageQuery, defaultLimit = DEFAULT_PAGE_SIZE): PageWindow {
  const limit = query.limit ?? query.pageSize ?? defaultLimit;
  return { limit, offset: query.offset ?? ((query.page ?? 1) - 1) * limit };
}

/** For a list that is worked out whole. */
export const pageOf = <Item>(items: Item[], { offset, limit }: PageWindow): Page<Item> => ({
  data: items.slice(offset, offset + limit),
  total: items.length,
});

type SortParameters = Partial<Record<'sort_by' | 'sort_name' | 'sort', string>>;

/** Whichever word in the parameters is a direction is the direction, and the other is the field. */
export function sortOf<Field extends string>(
  query: SortParameters,
  fields: Field[],
  fallback: Sort<Field>,
): Sort<Field> {
  const chosen: Partial<Sort<Field>> = {};
  for (const key of ['sort_by', 'sort_name', 'sort'] as const) {
    for (const word of query[key]?.split(/[:,. ]/) ?? []) {
      const direction = SORT_DIRECTIONS.find((each) => each === word.toUpperCase());
      const field = fields.find((each) => each === word);
      if (direction) chosen.direction = direction;
      else if (field) chosen.field = field;
      else
        throw invalid(key, REQUEST_MESSAGES.unknownSort({ field: key, values: fields.join(', ') }));
    }
  }
  return {
    field: chosen.field ?? fallback.field,
    direction: chosen.direction ?? (chosen.field ? 'ASC' : fallback.direction),
  };
}

const DIRECTIONS: Record<SortDirection, Sql> = { ASC: sql`ASC`, DESC: sql`DESC` };

/** The start of an ORDER BY, and its direction for the keys that break ties. */
export function orderOf<Field extends string>(
  query: SortParameters,
  keys: Record<Field, Sql>,
  fallback: Sort<NoInfer<Field>>,
): { by: Sql; direction: Sql } {
  const sort = sortOf(query, Object.keys(keys) as Field[], fallback);
  const direction = DIRECTIONS[sort.direction];
  return { by: sql`${keys[sort.field]} ${direction}`, direction };
}

/** Joins a filter's singular and plural parameters, such as `status` and `statuses`. */
export function eitherOf<Value>(one: Value | undefined, many: Value[] | undefined): Value[] {
  return [...(one === undefined ? [] : [one]), ...(many ?? [])];
}

export function assertDateOrder({ start_date, end_date }: Partial<Period>): void {
  if (start_date && end_date && end_date < start_date)
    throw invalid('end_date', REQUEST_MESSAGES.endBeforeStart({ day: start_date }));
}
