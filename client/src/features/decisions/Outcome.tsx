import { type Day, formatDay } from '@contract/dates';
import { PAYMENT_STATUS_LABELS } from '@contract/payments';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import type { PaymentRequest, TimeRequest } from '@/lib/api/types';
import { Chip, type Tone } from '@/ui/Chip';
import { Notice } from '@/ui/States';

type Decided = Pick<TimeRequest | PaymentRequest, 'status' | 'moderator' | 'rejected_reason'> & {
  paid_date?: Day | null;
};

const STATUS_CHIPS: Record<Decided['status'] | 'PAID', { label: string; tone: Tone }> = {
  PENDING: { label: t({ context: 'request', template: 'Pending' }), tone: 'warning' },
  IN_PROGRESS: { label: textOf(PAYMENT_STATUS_LABELS.IN_PROGRESS), tone: 'warning' },
  APPROVED: { label: t('Approved'), tone: 'success' },
  REJECTED: { label: t('Rejected'), tone: 'danger' },
  PAID: { label: t('Paid'), tone: 'info' },
};

export const statusLabelOf = (status: Decided['status']): string => STATUS_CHIPS[status].label;

export function OutcomeChip({ of }: { of: Decided }): ReactNode {
  const { label, tone } = STATUS_CHIPS[of.paid_date ? 'PAID' : of.status];
  return <Chip tone={tone}>{label}</Chip>;
}

/** Who decided it and, for a rejection, why. */
export function OutcomeNotice({
  of: { status, moderator, rejected_reason, paid_date },
}: {
  of: Decided;
}): ReactNode {
  if (!moderator) return null;
  return (
    <Notice tone={status === 'REJECTED' ? 'warning' : 'success'}>
      {status === 'REJECTED'
        ? t('Rejected by {name}', { name: moderator.name })
        : t('Approved by {name}', { name: moderator.name })}
      {rejected_reason && <span className="plain-text">: {rejected_reason}</span>}
      {paid_date && `. ${t('Paid on {day}', { day: formatDay(paid_date) })}`}
    </Notice>
  );
}
