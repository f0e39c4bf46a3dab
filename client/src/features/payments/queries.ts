import type { Month } from '@contract/dates';
import type { PaymentStatus } from '@contract/payments';
import { bodyOf, byId, dataOf } from '@/lib/api/client';
import type { Page, PaymentRequest, Schemas } from '@/lib/api/types';
import { derivedQuery, type LiveQuery, recordQuery } from '@/lib/live/live-query';

export interface PaymentFilter {
  statuses?: PaymentStatus[];
  member_ids?: string[];
  is_paid?: boolean;
  paid_month?: Month;
  of_others?: boolean;
  page?: number;
  limit: number;
}

export const paymentsQuery = (query: PaymentFilter): LiveQuery<Page<PaymentRequest>> => ({
  ...derivedQuery<Page<PaymentRequest>>({
    key: ['payments', query],
    scope: 'own',
    kinds: ['payment-request'],
    read: (api, { signal }) =>
      bodyOf(api.GET('/v1/payment-requests', { params: { query }, signal })),
  }),
  kind: 'payment-request',
});

export const paymentTotalsQuery = (
  query: Pick<PaymentFilter, 'paid_month' | 'member_ids'>,
): LiveQuery<Schemas['PaymentTotals']> =>
  derivedQuery({
    key: ['payment-totals', query],
    scope: 'own',
    kinds: ['payment-request'],
    read: (api, { signal }) =>
      dataOf(api.GET('/v1/payment-requests/totals', { params: { query }, signal })),
  });

export const paymentQuery = (id: string): LiveQuery<PaymentRequest | null> =>
  recordQuery({
    kind: 'payment-request',
    id,
    scope: 'own',
    read: (api, { signal }) =>
      dataOf(api.GET('/v1/payment-requests/{id}', { ...byId(id), signal })),
  });
