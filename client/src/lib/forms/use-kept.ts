import { atom, getDefaultStore, useAtomValue } from 'jotai';
import { isSameValue } from './draft';
import { loadDraft, storeDraft, useDraftSlot } from './draft-storage';

const keptAtom = atom<Record<string, unknown>>({});

export type Keep<Value> = (change: (value: Value) => Value) => void;

/**
 * Unsent input that outlives its screen, a reload and an expired session. It can be set after an
 * unmount too. A sign-out clears it, and asks first unless it `isTrivial`.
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
