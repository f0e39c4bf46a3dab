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

interface ItemsProps<Item> extends ListProps<Item> {
  /** The element around the items, if they need one. */
  as?: 'ul' | 'ol' | 'div';
  label?: string;
  className?: string;
  children: (item: Item, index: number, items: Item[]) => ReactNode;
}

/** A `LoadedList` that draws its items one by one. */
export function LoadedItems<Item>(props: ItemsProps<Item>): ReactNode {
  const { as: List, label, className, children } = props;
  return (
    <LoadedList {...props}>
      {(items) =>
        List ? (
          <List aria-label={label} className={className}>
            {items.map(children)}
          </List>
        ) : (
          items.map(children)
        )
      }
    </LoadedList>
  );
}
