import { createContext, useContext } from 'react';
import type { Day } from '@contract/dates';
import type { Profile, Schemas, Tribe } from './api/types';

export interface Studio {
  me: Profile;
  settings: Schemas['StudioSettings'];
  tribes: Tribe[];
  /** In the studio's time zone, not the browser's. */
  today: Day;
}

export const StudioContext = createContext<Studio | null>(null);

export function useStudio(): Studio {
  const studio = useContext(StudioContext);
  // eslint-disable-next-line weekline/no-bare-text -- for developers
  if (!studio) throw new Error('This screen needs a signed-in member');
  return studio;
}
