import { type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { useDrawers } from '@/lib/drawers';
import { usePreload } from '@/lib/lazy';
import { CREATE, paths } from '@/lib/paths';
import { useRegistry } from '@/lib/registry/registry';
import { NewRecordDrawer } from './NewRecordDrawer';
import { DrawerSkeleton } from './RedirectToRecord';

/** Fetches every drawer's code, so that the first click on a record does not wait for it. */
export function usePreloadDrawers(): void {
  const { kinds, features } = useRegistry();
  usePreload([
    ...Object.values(kinds).flatMap((kind) => [kind?.Drawer, kind?.NewDrawer]),
    ...features.flatMap(({ slots = {} }) => Object.values(slots).map((slot) => slot.Component)),
  ]);
}

/** The drawer that the URL names, in the open project. */
export function RecordDrawers(): ReactNode {
  const { kinds } = useRegistry();
  const { stack, close } = useDrawers();
  usePreloadDrawers();
  if (!stack) return <Redirect replace to={paths.notFound} />;
  const top = stack.at(-1);
  if (!top) return null;
  if (top.id === CREATE) {
    const parents = stack.filter(({ id }) => id !== CREATE).reverse();
    const parentIds = Object.fromEntries(parents.map(({ kind, id }) => [kind, id]));
    return <NewRecordDrawer kind={top.kind} parentIds={parentIds} onClose={close} />;
  }
  const Drawer = kinds[top.kind]?.Drawer;
  if (!Drawer) return <Redirect replace to={paths.notFound} />;
  // The key keeps text that was typed in one record from landing in another.
  return <Drawer key={`${top.kind} ${top.id}`} fallback={<DrawerSkeleton />} {...top} />;
}
