import { useEffect, useRef, useState } from 'react';

export interface Selection {
  ids: string[];
  /** With `isRange`, also everything between these and the last one that was set. */
  set: (ids: string[], isSelected: boolean, isRange: boolean) => void;
  clear: () => void;
}

/** Escape clears it, unless the key was meant for a field, a menu or a drawer. */
export function useSelection(shownIds: string[]): Selection {
  const [selectedIds, setSelectedIds] = useState<string[]>([]);
  const anchorId = useRef<string>(undefined);

  useEffect(() => {
    const clearOnEscape = ({ key, defaultPrevented, target }: KeyboardEvent): void => {
      const isInField = target instanceof HTMLInputElement && target.type !== 'checkbox';
      if (key === 'Escape' && !defaultPrevented && !isInField) setSelectedIds([]);
    };
    window.addEventListener('keydown', clearOnEscape);
    return () => window.removeEventListener('keydown', clearOnEscape);
  }, []);

  const rangeTo = (ids: string[]): string[] => {
    const ends = [anchorId.current ?? '', ...ids].map((id) => shownIds.indexOf(id));
    return ends.includes(-1) ? ids : shownIds.slice(Math.min(...ends), Math.max(...ends) + 1);
  };

  return {
    ids: selectedIds,
    clear: () => setSelectedIds([]),
    set: (ids, isSelected, isRange) => {
      const changed = isRange && selectedIds.length > 0 ? rangeTo(ids) : ids;
      const others = selectedIds.filter((id) => !changed.includes(id));
      anchorId.current = ids[0];
      setSelectedIds(isSelected ? [...others, ...changed] : others);
    },
  };
}
