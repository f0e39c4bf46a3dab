import type { ReactNode } from 'react';
import type { Tone } from './Chip';
import './Progress.css';

interface ProgressProps {
  /** Absent for indeterminate progress. */
  done: number | undefined;
  total: number;
  label: string;
  tone?: Tone;
}

export function Progress({ done, total, label, tone = 'success' }: ProgressProps): ReactNode {
  const percent = done === undefined ? undefined : Math.round(total > 0 ? (done / total) * 100 : 0);
  return (
    <span
      className="progress"
      data-tone={tone}
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
    >
      <span style={{ width: `${percent ?? 40}%` }} />
    </span>
  );
}
