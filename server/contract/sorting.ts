export const SORT_DIRECTIONS = ['ASC', 'DESC'] as const;
export type SortDirection = (typeof SORT_DIRECTIONS)[number];

export interface Sort<Field extends string> {
  field: Field;
  direction: SortDirection;
}
