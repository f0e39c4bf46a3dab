import { List, SquareKanban } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { type UrlState, useUrlState } from '@/lib/url-state';
import { type Tab, Tabs } from './Tabs';

export type ViewMode = 'kanban' | 'list';

const MODES: Tab<ViewMode>[] = [
  { value: 'kanban', label: t('Kanban'), icon: SquareKanban },
  { value: 'list', label: t('List'), icon: List },
];

export const viewModeIn = (url: UrlState): ViewMode => url.choice('view', ['list']) ?? 'kanban';

export function ViewSwitch(): ReactNode {
  const url = useUrlState();
  return (
    <Tabs
      label={t('View')}
      variant="segments"
      tabs={MODES}
      value={viewModeIn(url)}
      onChange={(view) => url.set({ view: view === 'list' ? view : null })}
    />
  );
}
