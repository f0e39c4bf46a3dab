import type { ReactNode } from 'react';
import type { UnconfirmedShare } from '@/features/confirmations/queries';
import { postponementOf, unconfirmedHoursOf } from '@/features/confirmations/share-words';

interface HoursToConfirmProps {
  shares: UnconfirmedShare[];
  skippedIds: string[];
  onToggle: (id: string) => void;
}

export function HoursToConfirm({ shares, skippedIds, onToggle }: HoursToConfirmProps): ReactNode {
  if (shares.length === 0) return null;
  return (
    <section>
      <h3 className="review-heading">Confirm these hours</h3>
      <p className="review-note muted small">
        Nobody else has stood behind them yet. Those that you untick wait in your workspace.
      </p>
      {shares.map((share) => (
        <label key={share.id} className="review-line row">
          <input
            type="checkbox"
            checked={!skippedIds.includes(share.id)}
            onChange={() => onToggle(share.id)}
          />
          <span className="work-code muted small">{share.prefix_code}</span>
          <span>
            {share.name}
            <span className="review-earner muted small">
              {[share.member.name, postponementOf(share)].filter(Boolean).join(' · ')}
            </span>
          </span>
          <span className="push-right time">{unconfirmedHoursOf(share)}</span>
        </label>
      ))}
    </section>
  );
}
