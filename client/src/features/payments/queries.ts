import type { QueryOf } from '@/lib/api/requests';
import type { Page, PaymentRequest, Schemas } from '@/lib/api/types';
import { derivedQuery, type LiveQuery, recordQuery } from '@/lib/live/live-query';
import { getBody, getData } from '@/lib/live/readers';

export type PaymentFilter = QueryOf<'/v1/payment-requests'>;

export const paymentsQuery = (query: PaymentFilter): LiveQuery<Page<PaymentRequest>> =>
  derivedQuery({
    kind: 'payment-request',
    scope: 'own',
    kinds: ['payment-request'],
    read: getBody('/v1/payment-requests', query),
  });

export const paymentTotalsQuery = (
  query: Pick<PaymentFilter, 'paid_month' | 'member_ids'>,
): LiveQuery<Schemas['PaymentTotals']> =>
  derivedQuery({
    scope: 'own',
    kinds: ['payment-request'],
    read: getData('/v1/payment-requests/totals', query),
  });

export const paymentQuery = (id: string): LiveQuery<PaymentRequest | null> =>
  recordQuery({
    kind: 'payment-request',
    id,
    scope: 'own',
    read: getData('/v1/payment-requests/{id}', id),
  });
