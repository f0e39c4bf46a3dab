import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { t } from '@contract/message-text';
import { recordPath, atComment } from '@contract/pages';
import { isDrawerKind } from '@contract/record-kinds';
import { type DrawerRef, useDrawers } from '@/lib/drawers';
import { type Loadable, useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { Drawer } from '@/ui/Drawer';
import { Loaded, Skeleton } from '@/ui/States';
import { placeQuery } from './queries';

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
