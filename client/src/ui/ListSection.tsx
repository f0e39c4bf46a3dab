import type { ReactNode } from 'react';
import './Lanes.css';
import './WorkRow.css';

interface ListSectionProps {
  title: string;
  icon: ReactNode;
  total?: number;
  /** Before the icon, such as a box that selects the whole section. */
  lead?: ReactNode;
  children: ReactNode;
}

export function ListSection({ title, icon, total, lead, children }: ListSectionProps): ReactNode {
  return (
    <section className="list-section" aria-label={title}>
      <div className="lane-heading row">
        {lead}
        {icon}
        <h2>{title}</h2>
        <span className="muted">{total}</span>
      </div>
      {children}
    </section>
  );
}

export function RowStatus({ icon, label }: { icon: ReactNode; label: string }): ReactNode {
  return (
    <span className="work-row-status row muted small" title={label}>
      {icon}
      <span className="truncate">{label}</span>
    </span>
  );
}
