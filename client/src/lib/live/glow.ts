import type { RecordChange } from '@contract/realtime';
import { atom, getDefaultStore, useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { pendingWritesAtom } from './optimistic';
import { classes } from '../format';

const GLOW_MS = 1600;

const glowingIdsAtom = atom<string[]>([]);

/** Highlights a record that another person has changed. */
export function glowIfTheirs({ id, was }: RecordChange): void {
  const store = getDefaultStore();
  const isOwn = store.get(pendingWritesAtom).some(({ record }) => record.id === id);
  const isKnockOn = was !== undefined && Object.keys(was).length === 0;
  if (isOwn || isKnockOn) return;
  store.set(glowingIdsAtom, (ids) => [...ids, id]);
  setTimeout(() => store.set(glowingIdsAtom, (ids) => ids.slice(1)), GLOW_MS);
}

/** The class names of a record's element, with its highlight while that lasts. */
export function useGlowClass(id: string, className: string): string {
  const isGlowingAtom = useMemo(() => atom((get) => get(glowingIdsAtom).includes(id)), [id]);
  return useAtomValue(isGlowingAtom) ? classes(className, 'glowing') : className;
}
