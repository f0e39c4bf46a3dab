import { useState } from 'react';
import { useDebounced } from '../use-debounced';
import { useLive } from './hooks';
import type { LiveQuery } from './live-query';

const PAUSE_MS = 120;

interface Search<Data> {
  data: Data | undefined;
  onSearch: (typed: string) => void;
  /** `for` is the text that `data` answers. */
  found: { for: string | undefined; error: Error | null };
}

/** For a picker whose options are the server's hits for what is typed into it. */
export function useServerSearch<Data>(queryFor: (typed: string) => LiveQuery<Data>): Search<Data> {
  const [typed, onSearch] = useState('');
  const asked = useDebounced(typed, PAUSE_MS);
  const { data, error } = useLive(queryFor(asked));
  return { data, onSearch, found: { for: data === undefined ? undefined : asked, error } };
}
