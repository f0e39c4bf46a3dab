import { LIMITS } from '../../contract/limits';
import { PAYMENT_MESSAGES, PAYMENT_STATUSES, type PaymentStatus } from '../../contract/payments';
import { BankDetails } from '../../people/members/profile.dto';
import { EditOf } from '../../platform/http/edit-of';
import {
  BooleanField,
  EnumField,
  EnumsField,
  IdsField,
  InstantField,
  NumberField,
  ObjectField,
  ObjectsField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';
import { Attachment, AttachmentInput } from '../../platform/storage/attachment';
import { DecidedRecord } from '../../people/decisions';

class Expense {
  @TextField({ max: LIMITS.name })
  title!: string;

  @NumberField({ min: 0, max: LIMITS.money, description: 'Whole đồng.' })
  cost!: number;
}

export class PaymentRequest extends DecidedRecord {
  @Shown.text() title!: string;
  @Shown.enum(PAYMENT_STATUSES) status!: PaymentStatus;
  @Shown.list(Expense) expenses!: Expense[];
  @Shown.integer() total!: number;
  @Shown.integer() advance!: number;
  @Shown.integer({
    description: 'Total less advance. Negative means that the member returns money.',
  })
  amount_due!: number;
  @Shown.object(BankDetails) payment_information!: BankDetails;
  @Shown.list(Attachment) attachments!: Attachment[];
  @Shown.instant(NULLABLE) paid_at!: string | null;
}

export class CreatePaymentRequest {
  @TextField({ max: LIMITS.name })
  title!: string;

  @ObjectsField(Expense, {
    min: 1,
    max: LIMITS.expenses,
    requiredMessage: PAYMENT_MESSAGES.expensesRequired,
  })
  expenses!: Expense[];

  @NumberField({ min: 0, max: LIMITS.money })
  advance!: number;

  @ObjectField(BankDetails, { requiredMessage: PAYMENT_MESSAGES.informationRequired })
  payment_information!: BankDetails;

  @ObjectsField(AttachmentInput, {
    optional: true,
    max: LIMITS.attachments,
    tooManyMessage: PAYMENT_MESSAGES.tooManyAttachments,
  })
  attachments?: AttachmentInput[];

  @TextField({ max: LIMITS.name, multiline: true, nullable: true })
  note?: string | null;
}

export class UpdatePaymentRequest extends EditOf(CreatePaymentRequest) {
  @EnumField(PAYMENT_STATUSES, {
    optional: true,
    description: 'Decides a request that is in progress.',
  })
  status?: PaymentStatus;

  @TextField({ max: LIMITS.reason, multiline: true, nullable: true, label: 'Reason' })
  rejected_reason?: string | null;

  @InstantField({
    nullable: true,
    description: 'Marks an approved request as paid, at a time or on a date. Null takes that back.',
  })
  paid_at?: string | null;
}

export class PaymentRequestsQuery extends PageQuery {
  @EnumField(PAYMENT_STATUSES, { optional: true })
  status?: PaymentStatus;

  @EnumsField(PAYMENT_STATUSES)
  statuses?: PaymentStatus[];

  @IdsField()
  member_ids?: string[];

  @BooleanField()
  is_paid?: boolean;

  @BooleanField({ description: 'Leaves out my own, which I cannot decide.' })
  of_others?: boolean;
}
