import type { ReactNode } from 'react';
import type { Page } from '@/lib/api/types';
import type { LiveListResult, Loadable } from '@/lib/live/hooks';
import { ShowMore } from './ShowMore';
import { Loaded, Skeleton } from './States';

interface ListProps<Item> {
  from: Loadable<Page<Item>> | LiveListResult<Item>;
  skeletonRows?: number;
  skeletonHeight?: number;
  failureTitle?: string;
  /** Shown when the list has no items. A string becomes a muted paragraph. */
  empty?: ReactNode;
}

/** A list's loading, failed and empty states, and its Show more button. */
export function LoadedList<Item>(
  props: ListProps<Item> & { children: (items: Item[]) => ReactNode },
): ReactNode {
  const { from, empty, failureTitle } = props;
  const skeleton = <Skeleton rows={props.skeletonRows} height={props.skeletonHeight} />;
  const emptyState = typeof empty === 'string' ? <p className="muted">{empty}</p> : empty;
  return (
    <>
      <Loaded from={from} skeleton={skeleton} failureTitle={failureTitle}>
        {({ data }) => (data.length === 0 && emptyState) || props.children(data)}
      </Loaded>
      {'hasMore' in from && <ShowMore list={from} />}
    </>
  );
}

/** A `LoadedList` whose items need no element around them. */
export function LoadedItems<Item>(
  props: ListProps<Item> & { children: (item: Item) => ReactNode },
): ReactNode {
  return <LoadedList {...props}>{(items) => items.map(props.children)}</LoadedList>;
}
