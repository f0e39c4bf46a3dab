import { decidesPayments, type Viewer } from '../../contract/people';
import { type Sql, sql } from '../../platform/database/sql';
import { conflict, forbidden } from '../../platform/errors/api-error';
import { PAYMENT_ERRORS } from './payment.messages';
import type { PaymentRequest } from './payments.dto';

export const paymentVisibleTo = (viewer: Viewer): Sql =>
  decidesPayments(viewer) ? sql`TRUE` : sql`pay.member_id = ${viewer.id}`;

/** For its receipts and its notifications. */
export const seesPayment = (viewer: Viewer, id: Sql): Sql =>
  sql`EXISTS (SELECT FROM payment_requests pay WHERE pay.id = ${id} AND ${paymentVisibleTo(viewer)})`;

export function assertMayAlter(actor: Viewer, payment: PaymentRequest): void {
  if (payment.member_id !== actor.id) throw forbidden(PAYMENT_ERRORS.notOwn);
  if (payment.status !== 'IN_PROGRESS')
    throw conflict(PAYMENT_ERRORS.decided({ status: payment.status }));
}
