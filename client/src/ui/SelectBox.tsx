import type { ReactNode } from 'react';
import type { Selection } from '@/lib/use-selection';

interface SelectBoxProps {
  label: string;
  records: { id: string }[];
  selection: Selection;
}

/** Selects these records for a bulk change. Shift selects a range. */
export function SelectBox({ label, records, selection }: SelectBoxProps): ReactNode {
  const ids = records.map(({ id }) => id);
  return (
    <input
      type="checkbox"
      aria-label={label}
      data-selects
      checked={ids.length > 0 && ids.every((id) => selection.ids.includes(id))}
      onChange={({ target, nativeEvent }) =>
        selection.set(
          ids,
          target.checked,
          nativeEvent instanceof MouseEvent && nativeEvent.shiftKey,
        )
      }
    />
  );
}
