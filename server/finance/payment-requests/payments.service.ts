import { Injectable } from '@nestjs/common';
import { decidesPayments, PAYMENT_DECIDER_CODES } from '../../contract/people';
import { decisionIn, loadIdsWithJobRole } from '../../people/decisions/decisions';
import { authorStamp } from '../../platform/database/record.entity';
import { lockRow, softDelete, updateRecord } from '../../platform/database/rows';
import { insertOne } from '../../platform/database/writes';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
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
import {
  addProjectExpenses,
  assertProjectExpenses,
  removeProjectExpenses,
} from './project-expenses';

const receiptsOf = (id: string, attachments: AttachmentInput[]): FileField[] =>
  attachmentFiles({ kind: 'payment', id }, attachments);

@Injectable()
export class PaymentsService {
  constructor(private readonly files: FileLinks) {}

  async create(
    tx: Transaction,
    { attachments = [], ...input }: CreatePaymentRequest,
  ): Promise<PaymentRequest> {
    const { manager, actor } = tx;
    const row = {
      ...input,
      ...authorStamp(tx),
      member_id: actor.id,
      status: 'IN_PROGRESS' as const,
    };
    await assertProjectExpenses(tx, input.expenses);
    await insertOne(tx, PaymentRequestEntity, row);
    await this.files.add(tx, receiptsOf(row.id, attachments));

    const after = await PAYMENTS.load(manager, row.id);
    tx.emit(paymentCreated(after, await loadIdsWithJobRole(manager, PAYMENT_DECIDER_CODES)));
    return after;
  }

  async update(tx: Transaction, id: string, sent: UpdatePaymentRequest): Promise<PaymentRequest> {
    const before = await this.lock(tx, id);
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
    if (hasEdits) assertMayAlter(tx.actor, before);

    const reopening = reopeningIn(tx, before, input);
    const paidMark = await paidMarkIn(tx, before, input);
    const decision = reopening
      ? undefined
      : decisionIn(tx, before, input, {
          decides: decidesPayments,
          hasEdits: hasEdits || !!paidMark,
        });
    assertExpected(before, input);
    if (!hasEdits && !decision && !reopening && !paidMark) return before;

    if (edits.expenses) await assertProjectExpenses(tx, edits.expenses, before.expenses);
    if (reopening) await removeProjectExpenses(tx, id);
    if (decision?.status === 'APPROVED') await addProjectExpenses(tx, before);
    if (receipts) await this.files.replace(tx, receiptsOf(id, receipts));
    await updateRecord(tx, PaymentRequestEntity, id, {
      ...edits,
      ...(decision && { ...decision, reopened_by: null, reopened_reason: null }),
      ...reopening,
      ...paidMark,
    });
    const after = await PAYMENTS.load(tx.manager, id);
    tx.emit(paymentUpdated(before, after));
    return after;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const before = await this.lock(tx, id);
    assertMayAlter(tx.actor, before);
    await softDelete(tx, PaymentRequestEntity, { id });
    await this.files.replace(tx, receiptsOf(id, []));
    tx.emit(paymentDeleted(before));
  }

  private async lock({ manager, actor }: Transaction, id: string): Promise<PaymentRequest> {
    await lockRow(manager, PaymentRequestEntity, id);
    return PAYMENTS.load(manager, id, paymentVisibleTo(actor));
  }
}
