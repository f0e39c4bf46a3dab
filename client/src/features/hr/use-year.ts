import { yearOf } from '@contract/dates';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';

const isYear = (text: string): boolean => /^2[01]\d\d$/.test(text);

/** The year in the URL, or else this one. */
export function useYear(): [number, (year: number) => void] {
  const url = useUrlState();
  const { today } = useStudio();
  const year = Number(url.valid('year', isYear) ?? yearOf(today));
  return [year, (next) => url.set({ year: String(next) }, { replace: true })];
}
