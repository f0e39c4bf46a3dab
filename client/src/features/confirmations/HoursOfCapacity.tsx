import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { formatHours } from '@/lib/format';
import { Chip } from '@/ui/Chip';
import type { MemberShares } from './member-shares';
import './Confirmations.css';

export function HoursOfCapacity({ of }: { of: MemberShares }): ReactNode {
  const { hours, capacity, isOverCapacity } = of;
  if (hours === 0) return null;
  const text = `${formatHours(hours)} / ${formatHours(capacity)}`;
  return (
    <span className="push-right time" title={t('These hours, against their capacity')}>
      {isOverCapacity ? (
        <Chip tone="danger">{t('Over: {hours}', { hours: text })}</Chip>
      ) : (
        <span className="muted small">{text}</span>
      )}
    </span>
  );
}
