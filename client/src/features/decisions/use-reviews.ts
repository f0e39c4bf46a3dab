import { atom, useAtomValue, useSetAtom } from 'jotai';
import { useState } from 'react';

/** Whether a decider still has before them what they first saw. Pushes change it under their eyes. */
export interface Review {
  isChanged: boolean;
  /** Takes it as seen, as it now is. */
  accept: () => void;
}

/** What is on screen, by a key that outlives its edits: a line for each request that the key stands for. */
type Contents = Record<string, string[]>;

const ownLinesAtom = atom<string[]>([]);

/** Notes the line that the decider's own edit has left, which is then no news wherever it shows. */
export function useNoteOwnEdit(): (line: string) => void {
  const setOwnLines = useSetAtom(ownLinesAtom);
  return (line) => setOwnLines((lines) => [...lines, line]);
}

/** Remembers each request as it first appeared. Gives the review of one, or of several together. */
export function useReviews(contents: Contents): (...keys: string[]) => Review {
  const ownLines = useAtomValue(ownLinesAtom);
  const [seen, setSeen] = useState(contents);
  const shownKeys = Object.keys(contents);
  if (shownKeys.join() !== Object.keys(seen).join())
    setSeen(
      Object.fromEntries(Object.entries(contents).map(([key, now]) => [key, seen[key] ?? now])),
    );

  const hasNews = (key: string): boolean => {
    const [before, now = []] = [seen[key], contents[key]];
    if (!before) return false;
    const isKnown = (line: string): boolean => before.includes(line) || ownLines.includes(line);
    return now.length !== before.length || !now.every(isKnown);
  };

  return (...keys) => ({
    isChanged: keys.some(hasNews),
    accept: () => {
      const entries = Object.entries(contents).filter(([key]) => keys.includes(key));
      setSeen((all) => ({ ...all, ...Object.fromEntries(entries) }));
    },
  });
}
