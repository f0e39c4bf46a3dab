import { Injectable } from '@nestjs/common';
import { decidesPayments, PAYMENT_DECIDER_CODES, type Viewer } from '../../contract/people';
import { decisionIn, idsHolding } from '../../people/decisions';
import { authorStamp } from '../../platform/database/record.entity';
import { lockRow, removeRows, reviseRows } from '../../platform/database/rows';
import { insertRows, sql } from '../../platform/database/sql';
import { conflict, forbidden } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { changesTo, isEmpty, omit, plainOf } from '../../platform/utils/collections';
import { attachmentFiles, type AttachmentInput, urlsOf } from '../../records/files/attachment';
import type { FileField } from '../../records/files/file-fields';
import { FileLinks } from '../../records/files/file-links';
import { paidMarkIn } from './paid-mark';
import { NOT_REOPENED, reopeningIn } from './payment-reopening';
import { paymentDeleted, paymentEvent, paymentRevised } from './payment.events';
import { PAYMENTS, paymentVisibleTo } from './payment.presenter';
import type { CreatePaymentRequest, PaymentRequest, UpdatePaymentRequest } from './payments.dto';

const EDITABLE = sql`title, expenses, advance, payment_information, note, status, moderated_by,
  moderated_at, rejected_reason, reopened_by, reopened_reason, paid_at, paid_date, paid_names`;

const receiptsOf = (id: string, attachments: AttachmentInput[]): FileField[] =>
  attachmentFiles({ kind: 'payment', id }, attachments);

@Injectable()
export class PaymentsService {
  constructor(private readonly files: FileLinks) {}

  async create(
    work: Work,
    { attachments = [], ...input }: CreatePaymentRequest,
  ): Promise<PaymentRequest> {
    const { manager, actor } = work;
    const row = { ...input, ...authorStamp(work), member_id: actor.id, status: 'IN_PROGRESS' };
    await insertRows(manager, sql`payment_requests`, [row]);
    await this.files.add(work, receiptsOf(row.id, attachments));

    const after = await PAYMENTS.load(manager, row.id);
    const to = await idsHolding(manager, PAYMENT_DECIDER_CODES);
    work.emit(
      paymentEvent(
        'payment_request.created',
        { after },
        { action: 'UPDATE', verb: 'sent the payment request', to },
      ),
    );
    return after;
  }

  async update(work: Work, id: string, sent: UpdatePaymentRequest): Promise<PaymentRequest> {
    const before = await this.lock(work, id);
    const input = plainOf(sent);
    const edits = changesTo(
      before,
      omit(input, ['expected', 'status', 'rejected_reason', 'reason', 'paid_at', 'attachments']),
    );
    const receipts =
      input.attachments && urlsOf(input.attachments) !== urlsOf(before.attachments)
        ? input.attachments
        : undefined;
    const hasEdits = !isEmpty(edits) || !!receipts;
    if (hasEdits) assertMayAlter(work.actor, before);

    const reopening = reopeningIn(work, before, input);
    const marking = await paidMarkIn(work, before, input);
    const decision = reopening
      ? undefined
      : decisionIn(work, before, input, {
          decides: decidesPayments,
          hasEdits: hasEdits || !!marking,
        });
    assertExpected(before, input);
    if (!hasEdits && !decision && !reopening && !marking) return before;

    if (receipts) await this.files.replace(work, receiptsOf(id, receipts));
    await reviseRows(work, sql`payment_requests`, EDITABLE, [
      {
        id,
        columns: {
          ...edits,
          ...(decision && { ...decision, ...NOT_REOPENED }),
          ...reopening,
          ...marking,
        },
      },
    ]);
    const after = await PAYMENTS.load(work.manager, id);
    work.emit(paymentRevised(before, after));
    return after;
  }

  async remove(work: Work, id: string): Promise<void> {
    const before = await this.lock(work, id);
    assertMayAlter(work.actor, before);
    await removeRows(work, sql`payment_requests`, [id]);
    await this.files.replace(work, receiptsOf(id, []));
    work.emit(paymentDeleted(before));
  }

  private async lock({ manager, actor }: Work, id: string): Promise<PaymentRequest> {
    await lockRow(manager, sql`payment_requests`, id);
    return PAYMENTS.load(manager, id, paymentVisibleTo(actor));
  }
}

function assertMayAlter(actor: Viewer, payment: PaymentRequest): void {
  if (payment.member_id !== actor.id)
    throw forbidden('Only its member can change a payment request');
  if (payment.status !== 'IN_PROGRESS')
    throw conflict(
      `This request has been ${payment.status.toLowerCase()}, and can no longer be changed`,
    );
}
