import { t } from '@contract/message-text';
import './Total.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

interface TotalProps {
  label: string;
  href: string;
  /** Null where there is nothing to measure. */
  figure: string | null;
  note?: string;
}

/** A figure that opens the records behind it. Put several in a `totals` grid. */
export function Total({ label, href, figure, note }: TotalProps): ReactNode {
  return (
    <Link href={href} className="panel hoverable">
      <span className="muted small">{label}</span>
      {figure === null ? (
        <strong className="muted">{t('No data')}</strong>
      ) : (
        <strong>{figure}</strong>
      )}
      <span className="muted small">{note}</span>
    </Link>
  );
}
