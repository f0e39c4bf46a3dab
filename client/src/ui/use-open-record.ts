import { useLocation } from 'wouter';
import { PROJECTS_PATH } from '@contract/pages';
import { useUrlState } from '@/lib/url-state';
import { leaveOpenForm } from './form-guard';

const projectPageOf = (address: string): string | undefined =>
  new RegExp(`^${PROJECTS_PATH}/[^/?]+(?=/)`).exec(address)?.[0];

/** A record of the project on screen opens over the current view, with its week and filters. */
export function useOpenRecord(): (address: string) => void {
  const [path, navigate] = useLocation();
  const url = useUrlState();
  return (address) => {
    const [wanted = '', query] = address.split('?');
    const isHere = !!projectPageOf(wanted) && projectPageOf(wanted) === projectPageOf(`${path}/`);
    const kept = url.keeping(wanted);
    const target = isHere
      ? [kept, query].filter(Boolean).join(kept.includes('?') ? '&' : '?')
      : address;
    if (wanted === path) navigate(target);
    else leaveOpenForm(() => navigate(target));
  };
}
