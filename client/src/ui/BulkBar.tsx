import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { IconButton } from './Button';
import './Selection.css';

interface BulkBarProps {
  /** Such as "Change the selected tasks". */
  label: string;
  count: number;
  onClear: () => void;
  children: ReactNode;
}

export function BulkBar({ label, count, onClear, children }: BulkBarProps): ReactNode {
  return (
    <div className="bulk-bar row row-wrap" role="group" aria-label={label}>
      <strong role="status">{t('{count} selected', { count })}</strong>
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
