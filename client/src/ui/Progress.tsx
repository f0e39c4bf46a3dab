import type { ReactNode } from 'react';
import type { Tone } from './Chip';
import './Progress.css';

interface ProgressProps {
  done: number;
  total: number;
  label: string;
  tone?: Tone;
}

export function Progress({ done, total, label, tone = 'success' }: ProgressProps): ReactNode {
  const percent = total > 0 ? Math.round((done / total) * 100) : 0;
  return (
    <span
      className="progress"
      data-tone={tone}
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
    >
      <span style={{ width: `${percent}%` }} />
    </span>
  );
}
