import type { Day, Month } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PAYMENT_MESSAGES, PAYMENT_STATUSES, type PaymentStatus } from '../../contract/payments';
import { Person } from '../../people/members/members.dto';
import { BankDetails } from '../../people/members/profile.dto';
import { EditOf } from '../../platform/http/edit-of';
import {
  BooleanField,
  EnumField,
  EnumsField,
  IdsField,
  InstantField,
  MonthField,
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
  @Shown.day({ ...NULLABLE, description: "The studio's date at `paid_at`." })
  paid_date!: Day | null;
  @Shown.id({ ...NULLABLE, description: 'Who took the last decision back, until the next one.' })
  reopened_by!: string | null;
  @Shown.object(Person, NULLABLE) reopener!: Person | null;
  @Shown.text(NULLABLE) reopened_reason!: string | null;
}

export class PaymentTotals {
  @Shown.integer({ description: 'From the studio to members.' }) transfer!: number;
  @Shown.integer({ description: 'From members to the studio.' }) collect!: number;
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
    description: 'Decides a request that is in progress. IN_PROGRESS takes a decision back.',
  })
  status?: PaymentStatus;

  @TextField({ max: LIMITS.reason, multiline: true, nullable: true, label: 'Reason' })
  rejected_reason?: string | null;

  @TextField({
    max: LIMITS.reason,
    multiline: true,
    nullable: true,
    description: 'Why a decision is taken back.',
  })
  reason?: string | null;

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

  @MonthField({ optional: true })
  paid_month?: Month;

  @BooleanField({ description: 'Leaves out my own, which I cannot decide.' })
  of_others?: boolean;
}

export class PaymentExportQuery {
  @MonthField({
    optional: true,
    description: 'What was paid in this month, in place of what is to be paid.',
  })
  paid_month?: Month;
}

export class PaymentTotalsQuery extends PaymentExportQuery {
  @IdsField()
  member_ids?: string[];
}
