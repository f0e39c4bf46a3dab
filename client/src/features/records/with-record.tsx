import type { FC, ReactNode } from 'react';
import { Redirect } from 'wouter';
import { t } from '@contract/message-text';
import type { VersionedRecord } from '@contract/realtime';
import { isDrawerKind } from '@contract/record-kinds';
import { type DrawerRef, useDrawers } from '@/lib/drawers';
import { type Loadable, useLive, useLiveRecord } from '@/lib/live/hooks';
import type { LiveQuery } from '@/lib/live/live-query';
import { paths } from '@/lib/paths';
import { Drawer, DrawerTools } from '@/ui/Drawer';
import { Loaded, Skeleton } from '@/ui/States';
import { Presence } from '../projects/Presence';
import { useProject } from '../projects/project-context';
import { placeQuery } from './queries';
import { recordPath, atComment } from '@contract/pages';

export interface RecordDrawerProps<Item> {
  record: Item;
  /** It was deleted or converted while on screen. */
  isGone: boolean;
  /** The record's own read. Until that succeeds, `record` is a list's copy, which may hold less. */
  reading?: Loadable<unknown>;
  onClose: () => void;
}

export function DrawerSkeleton({ from }: { from?: Loadable<unknown> }): ReactNode {
  return (
    <Drawer label={t('Loading')} heading={<></>} onClose={useDrawers().close}>
      {from ? <Loaded from={{ ...from, data: undefined }}>{() => null}</Loaded> : <Skeleton />}
    </Drawer>
  );
}

/** Follows a link that was made before the record was converted to another kind, or moved to another project. */
export function RedirectToRecord({
  kind,
  id,
  projectId,
}: DrawerRef & { projectId?: string }): ReactNode {
  const drawers = useDrawers();
  const loaded = useLive(placeQuery(id));
  const place = loaded.data;
  if (place === undefined) return <DrawerSkeleton from={loaded} />;
  if (!place || !isDrawerKind(place.kind)) return <Redirect replace to={paths.notFound} />;

  // A page that spans projects follows the record by itself.
  const isOnOtherProject =
    drawers.page.startsWith(`${paths.projects}/`) && place.project_id !== projectId;
  if (isOnOtherProject)
    return <Redirect replace to={recordPath(place.kind, place) + commentInAddress()} />;
  if (place.kind === kind) return <DrawerSkeleton from={loaded} />;
  return <Redirect replace to={drawers.hrefOf(place.kind, id)} />;
}

/** The week and the filters belong to the old project. */
function commentInAddress(): string {
  const id = new URLSearchParams(location.search).get('comment');
  return id ? atComment('', id) : '';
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
