import { useState } from 'react';

/** Whether a decider still has before them what they first saw. Pushes change it under their eyes. */
export interface Review {
  isChanged: boolean;
  /** Takes it as seen: as it now is, or as the decider's own edit has just left it. */
  accept: (contents?: Contents) => void;
}

/** What each request on screen asks for, by a key that outlives its edits. */
type Contents = Record<string, string>;

/** Remembers each request as it first appeared. Gives the review of one, or of several together. */
export function useReviews(contents: Contents): (...keys: string[]) => Review {
  const [seen, setSeen] = useState(contents);
  const shownKeys = Object.keys(contents);
  if (shownKeys.join() !== Object.keys(seen).join())
    setSeen(
      Object.fromEntries(Object.entries(contents).map(([key, now]) => [key, seen[key] ?? now])),
    );

  return (...keys) => ({
    isChanged: keys.some((key) => key in seen && seen[key] !== contents[key]),
    accept: (accepted = contents) => {
      const entries = Object.entries(accepted).filter(([key]) => keys.includes(key));
      setSeen((all) => ({ ...all, ...Object.fromEntries(entries) }));
    },
  });
}
