import type { ReactNode } from 'react';
import './Progress.css';

export function Progress({
  done,
  total,
  label,
}: {
  done: number;
  total: number;
  label: string;
}): ReactNode {
  const percent = total > 0 ? Math.round((done / total) * 100) : 0;
  return (
    <span className="progress" role="progressbar" aria-label={label} aria-valuenow={percent}>
      <span style={{ width: `${percent}%` }} />
    </span>
  );
}
