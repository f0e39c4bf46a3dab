import { Check } from 'lucide-react';
import { createContext, type ReactNode, useContext } from 'react';
import './Selection.css';

/** Null where cards cannot be selected. */
export const SelectedIds = createContext<string[] | null>(null);

/**
 * A box that takes its child's place under the pointer. It is no control of its own, since a card is
 * a link: `CardActions` takes its clicks, and gives the keyboard a shortcut and a command.
 */
export function SelectMark({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const selectedIds = useContext(SelectedIds);
  if (!selectedIds) return children;
  const isSelected = selectedIds.includes(id);
  return (
    <span
      className="select-mark"
      data-selected={isSelected}
      data-selecting={selectedIds.length > 0}
    >
      {children}
      <span className="select-mark-box" title="Select">
        {isSelected && <Check role="img" aria-label="Selected" />}
      </span>
    </span>
  );
}
