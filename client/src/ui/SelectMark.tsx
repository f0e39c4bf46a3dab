import { Check } from 'lucide-react';
import { createContext, type ReactNode, useContext } from 'react';
import { t } from '@contract/message-text';
import './Selection.css';

/** Null where cards cannot be selected. */
export const SelectedIds = createContext<string[] | null>(null);

/**
 * The box that selects a card. It is no control of its own, since a card is a link: `CardActions`
 * takes its clicks, and gives the keyboard a shortcut and a command.
 */
export function SelectMark({ id, isHidden }: { id: string; isHidden?: boolean }): ReactNode {
  const selectedIds = useContext(SelectedIds);
  if (!selectedIds) return null;
  if (isHidden) return <span className="select-mark-space" />;
  const isSelected = selectedIds.includes(id);
  return (
    <span
      className="select-mark"
      title={t('Select')}
      data-selected={isSelected}
      data-selecting={selectedIds.length > 0}
    >
      {isSelected && <Check role="img" aria-label={t('Selected')} />}
    </span>
  );
}
