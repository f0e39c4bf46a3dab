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
  /** Other facets that would contradict it. Choosing in it clears them. */
  clears?: string[];
  /** It is nearly always set, so the button does not count it. */
  isQuiet?: boolean;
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

  const valuesOf = ({ name, isMultiple }: Facet): string[] =>
    isMultiple ? (url.list(name) ?? []) : [url.text(name) ?? ''].filter(Boolean);
  const keysOf = (among: Facet[]): string[] =>
    among.flatMap((facet) => valuesOf(facet).map((value) => keyOf(facet, value)));

  const pick = (key: string): void => {
    const facet = facets.find(({ name }) => key.startsWith(`${name}=`));
    if (!facet) return;
    const value = key.slice(facet.name.length + 1);
    const next = toggled(valuesOf(facet), value);
    const cleared = isExclusive ? facets.map(({ name }) => name) : (facet.clears ?? []);
    url.set({
      ...Object.fromEntries(cleared.map((name) => [name, null])),
      [facet.name]: unlessEmpty(facet.isMultiple ? next : next.filter((each) => each === value)),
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
      chosen={keysOf(facets)}
      counted={keysOf(facets.filter(({ isQuiet }) => !isQuiet))}
      onPick={pick}
    />
  );
}
