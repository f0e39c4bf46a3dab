import { atom, getDefaultStore, useAtomValue } from 'jotai';
import { isSameValue } from './draft';
import { loadDraft, storeDraft, useDraftSlot } from './draft-storage';

const keptAtom = atom<Record<string, unknown>>({});

export type Keep<Value> = (change: (value: Value) => Value) => void;

/**
 * State that survives an unmount, a reload and an expired session. It can be set after an unmount.
 * Signing out clears it, after asking unless it `isTrivial`.
 */
export function useKept<Value extends object>(
  name: string,
  blank: Value,
  isTrivial?: (value: Value) => boolean,
): [Value, Keep<Value>] {
  const slot = useDraftSlot(name);
  const id = `${slot.generation}:${slot.key}`;
  const valueIn = (kept: Record<string, unknown>): Value =>
    (kept[id] as Value | undefined) ?? loadDraft(slot, blank);

  const keep: Keep<Value> = (change) =>
    getDefaultStore().set(keptAtom, (kept) => {
      const value = change(valueIn(kept));
      storeDraft(slot, isSameValue(value, blank) ? undefined : value, isTrivial?.(value));
      return { ...kept, [id]: value };
    });
  return [valueIn(useAtomValue(keptAtom)), keep];
}
