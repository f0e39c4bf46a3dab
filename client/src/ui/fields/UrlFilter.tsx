import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { unlessEmpty, useUrlState } from '@/lib/url-state';
import type { Option } from '../Option';
import { toggled } from '../Picker';
import { FilterButton } from './SelectField';

interface UrlFilterProps {
  /** Its parameter in the URL. */
  name: string;
  label: string;
  icon: LucideIcon;
  options: Option[];
  /** What the URL holds, without the values that are invalid. */
  chosen: string | string[] | undefined;
  isMultiple?: boolean;
}

/** One filter with a button of its own. Picking a chosen option takes it off. */
export function UrlFilter({ name, chosen, isMultiple, ...button }: UrlFilterProps): ReactNode {
  const url = useUrlState();
  const values = [chosen ?? []].flat();
  const pick = (value: string): void => {
    const next = toggled(values, value).filter((each) => isMultiple || each === value);
    url.set({ [name]: unlessEmpty(next), page: null });
  };
  return <FilterButton {...button} chosen={values} staysOpen={isMultiple} onPick={pick} />;
}
