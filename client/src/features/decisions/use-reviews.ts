import { atom, useAtomValue, useSetAtom } from 'jotai';
import { useState } from 'react';

/** Whether a push has changed the request since the decider first saw it. */
export interface Review {
  isChanged: boolean;
  /** Marks the current version as seen. */
  accept: () => void;
}

/** A summary line for each request on screen, grouped by a key that survives edits. */
type Contents = Record<string, string[]>;

const ownLinesAtom = atom<string[]>([]);

/** Records the decider's own edit, so that it is not flagged as a change. */
export function useNoteOwnEdit(): (line: string) => void {
  const setOwnLines = useSetAtom(ownLinesAtom);
  return (line) => setOwnLines((lines) => [...lines, line]);
}

/** Remembers each request as it first appeared, and compares one or several with that. */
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
    const wasSeen = (line: string): boolean => before.includes(line) || ownLines.includes(line);
    return now.length !== before.length || !now.every(wasSeen);
  };

  return (...keys) => ({
    isChanged: keys.some(hasNews),
    accept: () => {
      const entries = Object.entries(contents).filter(([key]) => keys.includes(key));
      setSeen((all) => ({ ...all, ...Object.fromEntries(entries) }));
    },
  });
}
