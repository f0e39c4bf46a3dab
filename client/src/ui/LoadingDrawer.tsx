import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { VersionedRecord } from '@contract/realtime';
import { type Loadable, useLiveRecord } from '@/lib/live/hooks';
import type { LiveQuery } from '@/lib/live/live-query';
import { Drawer } from './Drawer';
import { EmptyState, Loaded } from './States';

interface LoadingDrawerProps<Item> {
  label: string;
  from: Loadable<Item | null>;
  onClose: () => void;
  children: (record: Item) => ReactNode;
}

/** A placeholder drawer while the record loads, or if it cannot be loaded. */
export function LoadingDrawer<Item>({
  label,
  from,
  onClose,
  children,
}: LoadingDrawerProps<Item>): ReactNode {
  if (from.data) return children(from.data);
  return (
    <Drawer label={label} isNarrow onClose={onClose}>
      <Loaded from={from}>
        {() => (
          <EmptyState
            icon={Compass}
            title={t('Not found')}
            hint={t('It may have been deleted, or you may not have access to it.')}
          />
        )}
      </Loaded>
    </Drawer>
  );
}

interface LiveRecordDrawerProps<Item> extends Pick<LoadingDrawerProps<Item>, 'label' | 'onClose'> {
  query: LiveQuery<Item | null>;
  children: (record: Item, isGone: boolean) => ReactNode;
}

/** A `LoadingDrawer` that keeps showing a record which is deleted while it is open. */
export function LiveRecordDrawer<Item extends VersionedRecord>({
  query,
  children,
  ...drawer
}: LiveRecordDrawerProps<Item>): ReactNode {
  const loaded = useLiveRecord(query);
  return (
    <LoadingDrawer from={loaded} {...drawer}>
      {(record) => children(record, loaded.isGone)}
    </LoadingDrawer>
  );
}
