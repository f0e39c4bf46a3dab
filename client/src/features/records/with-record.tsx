import type { FC } from 'react';
import type { VersionedRecord } from '@contract/realtime';
import { type DrawerRef, useDrawers } from '@/lib/drawers';
import { type Loadable, useLiveRecord } from '@/lib/live/hooks';
import type { LiveQuery } from '@/lib/live/live-query';
import { DrawerTools } from '@/ui/Drawer';
import { Presence } from '../projects/Presence';
import { useProject } from '../projects/project-context';
import { DrawerSkeleton, RedirectToRecord } from './RedirectToRecord';

export interface RecordDrawerProps<Item> {
  record: Item;
  /** It was deleted or converted while on screen. */
  isGone: boolean;
  /** The record's own read. Until that succeeds, `record` is a list's copy, which may hold less. */
  reading?: Loadable<unknown>;
  onClose: () => void;
}

/** Makes a kind's `Drawer`: it loads the record of the open project, and passes it to `Content`. */
export function withRecord<Item extends VersionedRecord & { project_id: string | null }>(
  query: (projectId: string, id: string) => LiveQuery<Item | null>,
  Content: FC<RecordDrawerProps<Item>>,
): FC<DrawerRef> {
  return function RecordLoader({ kind, id }) {
    const { project } = useProject();
    const { close } = useDrawers();
    const loaded = useLiveRecord(query(project.id, id));
    if (loaded.data === undefined) return <DrawerSkeleton from={loaded} />;
    if (loaded.data?.project_id !== project.id)
      return <RedirectToRecord kind={kind} id={id} projectId={project.id} />;
    return (
      <DrawerTools value={<Presence recordId={id} />}>
        <Content record={loaded.data} isGone={loaded.isGone} reading={loaded} onClose={close} />
      </DrawerTools>
    );
  };
}
