import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { recordPath } from '@contract/pages';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { Chip } from '@/ui/Chip';
import './Points.css';

export function ShareList({ shares }: { shares: Schemas['WorkShare'][] }): ReactNode {
  return (
    <ul className="figure-list">
      {shares.map((share) => (
        <li key={share.id}>
          <Link className="row" href={recordPath(share.kind, share)}>
            <span className="muted small">{share.prefix_code}</span>
            <span className="truncate">{share.name}</span>
            {share.is_late && <Chip tone="warning">Late</Chip>}
            {!share.completed_on && <Chip>Open</Chip>}
            <span className="push-right">{formatHours(share.hours)}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
