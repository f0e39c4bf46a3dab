import { atom, getDefaultStore, useAtomValue } from 'jotai';
import { readStored, writeStored } from '../storage';
import { useStudio } from '../studio';
import { isSameValue } from './draft';

const keptAtom = atom<Record<string, unknown>>({});

function readKept<Value>(key: string, blank: Value): Value {
  try {
    return { ...blank, ...(JSON.parse(readStored(key) ?? '{}') as object) };
  } catch {
    return blank;
  }
}

export type Keep<Value> = (change: (value: Value) => Value) => void;

/** Unsent input that outlives its screen, a reload and a sign-out. It can be set after an unmount too. */
export function useKept<Value extends object>(name: string, blank: Value): [Value, Keep<Value>] {
  const key = `draft:${useStudio().me.id}:${name}`;
  const valueIn = (kept: Record<string, unknown>): Value =>
    (kept[key] as Value | undefined) ?? readKept(key, blank);

  const keep: Keep<Value> = (change) =>
    getDefaultStore().set(keptAtom, (kept) => {
      const value = change(valueIn(kept));
      writeStored(key, isSameValue(value, blank) ? null : JSON.stringify(value));
      return { ...kept, [key]: value };
    });
  return [valueIn(useAtomValue(keptAtom)), keep];
}
