import type { Day, Month } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PAYMENT_MESSAGES, PAYMENT_STATUSES, type PaymentStatus } from '../../contract/payments';
import { DecidedRecord } from '../../people/decisions/decisions';
import { BankDetails } from '../../people/members/profile.dto';
import { Person } from '../../platform/access/person';
import { EditOf } from '../../platform/http/edit-of';
import {
  BooleanField,
  DayField,
  EnumField,
  EnumsField,
  IdField,
  IdsField,
  InstantField,
  MonthField,
  NumberField,
  ObjectField,
  ObjectsField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { Attachment, AttachmentInput } from '../../records/files/attachment';

export class Expense {
  @TextField({ max: LIMITS.name })
  title!: string;

  @NumberField({ min: 0, max: LIMITS.money, description: 'Whole đồng.' })
  cost!: number;

  @IdField({ nullable: true, description: "Once approved, it counts in this project's cost." })
  project_id?: string | null;

  @BooleanField({ description: "It is billed on, in the project's next statement." })
  is_billable?: boolean;

  @DayField({
    nullable: true,
    description: 'When the project bore it. By default, the day of the request.',
  })
  date?: Day | null;
}

export class PaymentRequest extends DecidedRecord {
  @Output.text() title!: string;
  @Output.enum(PAYMENT_STATUSES) status!: PaymentStatus;
  @Output.list(Expense) expenses!: Expense[];
  @Output.integer() total!: number;
  @Output.integer() advance!: number;
  @Output.integer({
    description: 'Total less advance. Negative means that the member returns money.',
  })
  amount_due!: number;
  @Output.object(BankDetails) payment_information!: BankDetails;
  @Output.list(Attachment) attachments!: Attachment[];
  @Output.instant(NULLABLE) paid_at!: string | null;
  @Output.day({ ...NULLABLE, description: "The studio's date at `paid_at`." })
  paid_date!: Day | null;
  @Output.id({ ...NULLABLE, description: 'Who took the last decision back, until the next one.' })
  reopened_by!: string | null;
  @Output.object(Person, NULLABLE) reopener!: Person | null;
  @Output.text(NULLABLE) reopened_reason!: string | null;
}

export class PaymentTotals {
  @Output.integer({ description: 'From the studio to members.' }) transfer!: number;
  @Output.integer({ description: 'From members to the studio.' }) collect!: number;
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
