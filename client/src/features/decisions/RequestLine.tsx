import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { PaymentRequest, TimeRequest } from '@/lib/api/types';
import { useGlowClass } from '@/lib/live/glow';
import { OutcomeChip } from './Outcome';
import './Decisions.css';

interface RequestLineProps {
  request: TimeRequest | PaymentRequest;
  href: string;
  name: string;
  note: ReactNode;
}

export function RequestLine({ request, href, name, note }: RequestLineProps): ReactNode {
  return (
    <Link href={href} className={useGlowClass(request.id, 'request-line row')}>
      <div className="truncate">
        <div className="quiet-link request-card-title truncate">{name}</div>
        <div className="truncate muted small">{note}</div>
      </div>
      <span className="row push-right time">
        <OutcomeChip of={request} />
      </span>
    </Link>
  );
}

/** Leads to the requests that a panel has no room for. */
export function MoreLink({
  href,
  count,
  wordsOf,
}: {
  href: string;
  count: number;
  wordsOf: (count: number) => string;
}): ReactNode {
  if (count <= 0) return null;
  return (
    <Link href={href} className="panel-link quiet-link">
      {wordsOf(count)}
    </Link>
  );
}
