import type { Sort, SortDirection } from '@contract/sorting';
import { ArrowUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { type UrlState, useUrlState } from '@/lib/url-state';
import { FilterButton } from './SelectField';

/** Its value is the field and the direction, as the URL spells them. */
export interface SortOption<Field extends string> {
  value: `${Field}.${SortDirection}`;
  label: string;
}

/** The first option is the default. */
export type SortOptions<Field extends string> = [SortOption<Field>, ...SortOption<Field>[]];

export function sortIn<Field extends string>(
  url: UrlState,
  options: SortOptions<Field>,
): Sort<Field> {
  const { value } = options.find((option) => option.value === url.text('sort')) ?? options[0];
  const [field, direction] = value.split('.') as [Field, SortDirection];
  return { field, direction };
}

export function SortFilter({ options }: { options: SortOptions<string> }): ReactNode {
  const url = useUrlState();
  const [usual, ...others] = options.map(({ value }) => value);
  return (
    <FilterButton
      label={t('Sort')}
      icon={ArrowUpDown}
      options={options}
      chosen={url.choices('sort', others) ?? []}
      onPick={(sort) => url.set({ sort: sort === usual ? null : sort, page: null })}
    />
  );
}
