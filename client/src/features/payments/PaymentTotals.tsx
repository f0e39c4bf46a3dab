import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { formatMoney } from '@contract/numbers';
import { useLive } from '@/lib/live/hooks';
import { useUrlState } from '@/lib/url-state';
import { Loaded, Skeleton } from '@/ui/States';
import { type PaymentFilter, paymentTotalsQuery } from './queries';

/** What is to be paid, or was paid in a month. Money out and money back are never netted. */
export function PaymentTotals({
  paid_month,
  member_ids,
}: Pick<PaymentFilter, 'paid_month' | 'member_ids'>): ReactNode {
  const url = useUrlState();
  const totals = useLive(paymentTotalsQuery({ paid_month, member_ids }));
  const href = url.hrefWith({ paid: paid_month ? 'yes' : 'no', status: null, page: null });
  const cardOf = (label: string, amount: number): ReactNode => (
    <Link href={href} className="panel">
      <span className="muted small">{label}</span> <strong>{formatMoney(amount)}</strong>
    </Link>
  );

  return (
    <Loaded from={totals} skeleton={<Skeleton rows={1} height={70} />}>
      {({ transfer, collect }) => (
        <section className="payment-totals" aria-label={t('Totals')}>
          {cardOf(paid_month ? t('Transferred') : t('To transfer'), transfer)}
          {cardOf(paid_month ? t('Collected') : t('To collect'), collect)}
        </section>
      )}
    </Loaded>
  );
}
