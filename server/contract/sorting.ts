export const SORT_DIRECTIONS = ['ASC', 'DESC'] as const;
export type SortDirection = (typeof SORT_DIRECTIONS)[number];

export interface Sort<Field extends string> {
  field: Field;
  direction: SortDirection;
}

/** A list filter lets everything through while it is empty. */
export const matchesAnyOf = <Value>(
  filter: readonly Value[] | undefined,
  value: Value | null,
): boolean => !filter?.length || filter.some((each) => each === value);

/** As `matchesAnyOf`, for a field that is a list. */
export const matchesSomeOf = (
  wanted: readonly string[] | undefined,
  held: readonly string[],
): boolean => !wanted?.length || wanted.some((value) => held.includes(value));
