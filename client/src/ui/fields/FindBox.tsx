import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useUrlState } from '@/lib/url-state';
import { SearchBox } from './SearchBox';

/** Narrows the list on screen by text, which the URL keeps as `q`. */
export function FindBox({ label = t('Find') }: { label?: string }): ReactNode {
  const url = useUrlState();
  return (
    <SearchBox
      label={label}
      value={url.text('q')}
      onChange={(q) => url.set({ q, page: null }, { replace: true })}
    />
  );
}
