import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { IconButton } from './Button';
import './Selection.css';

interface BulkBarProps {
  /** What is selected, in the plural. */
  nouns: string;
  count: number;
  onClear: () => void;
  children: ReactNode;
}

export function BulkBar({ nouns, count, onClear, children }: BulkBarProps): ReactNode {
  return (
    <div className="bulk-bar row row-wrap" role="group" aria-label={`Change the selected ${nouns}`}>
      <strong role="status">{count} selected</strong>
      {children}
      <IconButton
        className="push-right"
        icon={X}
        label={t('Clear the selection')}
        onClick={onClear}
      />
    </div>
  );
}
