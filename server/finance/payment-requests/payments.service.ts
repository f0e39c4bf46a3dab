import { Injectable } from '@nestjs/common';
import { decidesPayments, PAYMENT_DECIDER_CODES } from '../../contract/people';
import { decisionIn, loadIdsWithJobRole } from '../../people/decisions/decisions';
import { authorStamp } from '../../platform/database/record.entity';
import { lockRow, softDelete, updateRecord } from '../../platform/database/rows';
import { insertOne } from '../../platform/database/writes';
import { assertExpected } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { changesTo, isEmpty, omit, plainOf } from '../../platform/utils/collections';
import { attachmentFiles, type AttachmentInput, urlsOf } from '../../records/files/attachment';
import type { FileField } from '../../records/files/file-fields';
import { FileLinks } from '../../records/files/file-links';
import { paidMarkIn, reopeningIn } from './payment-status-changes';
import { PaymentRequestEntity } from './payment.entity';
import { paymentCreated, paymentDeleted, paymentUpdated } from './payment.events';
import { assertMayAlter, paymentVisibleTo } from './payment.policy';
import { PAYMENTS } from './payment.presenter';
import type { CreatePaymentRequest, PaymentRequest, UpdatePaymentRequest } from './payments.dto';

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
    const row = {
      ...input,
      ...authorStamp(work),
      member_id: actor.id,
      status: 'IN_PROGRESS' as const,
    };
    await insertOne(work, PaymentRequestEntity, row);
    await this.files.add(work, receiptsOf(row.id, attachments));

    const after = await PAYMENTS.load(manager, row.id);
    work.emit(paymentCreated(after, await loadIdsWithJobRole(manager, PAYMENT_DECIDER_CODES)));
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
    const paidMark = await paidMarkIn(work, before, input);
    const decision = reopening
      ? undefined
      : decisionIn(work, before, input, {
          decides: decidesPayments,
          hasEdits: hasEdits || !!paidMark,
        });
    assertExpected(before, input);
    if (!hasEdits && !decision && !reopening && !paidMark) return before;

    if (receipts) await this.files.replace(work, receiptsOf(id, receipts));
    await updateRecord(work, PaymentRequestEntity, id, {
      ...edits,
      ...(decision && { ...decision, reopened_by: null, reopened_reason: null }),
      ...reopening,
      ...paidMark,
    });
    const after = await PAYMENTS.load(work.manager, id);
    work.emit(paymentUpdated(before, after));
    return after;
  }

  async remove(work: Work, id: string): Promise<void> {
    const before = await this.lock(work, id);
    assertMayAlter(work.actor, before);
    await softDelete(work, PaymentRequestEntity, { id });
    await this.files.replace(work, receiptsOf(id, []));
    work.emit(paymentDeleted(before));
  }

  private async lock({ manager, actor }: Work, id: string): Promise<PaymentRequest> {
    await lockRow(manager, PaymentRequestEntity, id);
    return PAYMENTS.load(manager, id, paymentVisibleTo(actor));
  }
}
