import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { unlessEmpty, useUrlState } from '@/lib/url-state';
import type { Option } from '../Option';
import { toggled } from '../Picker';
import { FilterButton } from './SelectField';

export interface Facet {
  /** Its parameter in the URL. */
  name: string;
  title: string;
  options: Option[];
  isMultiple?: boolean;
}

interface FacetFilterProps {
  facets: Facet[];
  /** For facets that would contradict each other: choosing in one clears the others. */
  isExclusive?: boolean;
}

/** Several filters behind one button, kept in the URL. */
export function FacetFilter({ facets, isExclusive }: FacetFilterProps): ReactNode {
  const url = useUrlState();
  const keyOf = (facet: Facet, value: string): string => `${facet.name}=${value}`;

  const pick = (key: string): void => {
    const [name = '', value = ''] = key.split('=');
    const next = toggled(url.list(name) ?? [], value);
    const isMultiple = facets.find((facet) => facet.name === name)?.isMultiple;
    url.set({
      ...(isExclusive && Object.fromEntries(facets.map((facet) => [facet.name, null]))),
      [name]: unlessEmpty(isMultiple ? next : next.filter((each) => each === value)),
      page: null,
    });
  };

  return (
    <FilterButton
      label={t('Filter')}
      icon={ListFilter}
      staysOpen
      options={facets.flatMap((facet) =>
        facet.options.map((option) => ({
          ...option,
          value: keyOf(facet, option.value),
          group: facet.title,
        })),
      )}
      chosen={facets.flatMap((facet) =>
        (url.list(facet.name) ?? []).map((value) => keyOf(facet, value)),
      )}
      onPick={pick}
    />
  );
}
