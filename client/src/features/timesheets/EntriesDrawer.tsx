import { type ReactNode } from 'react';
import { t } from '@contract/message-text';
import { usePaged } from '@/lib/live/hooks';
import { scopeOf } from '@/lib/live/live-query';
import { Drawer } from '@/ui/Drawer';
import { LoadedList } from '@/ui/LoadedList';
import { EntryList } from './EntryList';
import { entriesQuery, type EntryFilter } from './queries';

interface EntriesDrawerProps {
  label: string;
  filter: EntryFilter;
  onClose: () => void;
}

/** The entries behind a figure. */
export function EntriesDrawer({ label, filter, onClose }: EntriesDrawerProps): ReactNode {
  const entries = usePaged(entriesQuery(filter, scopeOf(filter.project_id)));
  return (
    <Drawer label={label} isTextOnly onClose={onClose}>
      <LoadedList from={entries} empty={t('There are no such hours that you may see.')}>
        {(data) => (
          <EntryList
            isLocked
            entries={data}
            shows={[
              filter.project_id ? 'member' : 'project',
              'work',
              ...(filter.is_approved ? [] : (['status'] as const)),
            ]}
          />
        )}
      </LoadedList>
    </Drawer>
  );
}
