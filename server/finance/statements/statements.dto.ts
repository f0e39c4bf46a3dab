import {
  CURRENCIES,
  type Currency,
  STATEMENT_STATUSES,
  type StatementStatus,
} from '../../contract/billing';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import {
  DayField,
  EnumField,
  EnumsField,
  IdField,
  NumberField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { Charge } from '../charges/charges.dto';

export const ExchangeRateField = (description: string): PropertyDecorator =>
  NumberField({ min: 0.01, max: LIMITS.exchangeRate, decimals: 2, nullable: true, description });

export class StatementSummary extends RecordView {
  @Output.id() project_id!: string;
  @Output.object(ProjectLink, { description: 'Named as it was on sending.' }) project!: ProjectLink;
  @Output.enum(STATEMENT_STATUSES) status!: StatementStatus;
  @Output.integer({ ...NULLABLE, description: 'Null until it is sent.' }) number!: number | null;
  @Output.day() end_date!: Day;
  @Output.enum(CURRENCIES) currency!: Currency;
  @Output.number({ ...NULLABLE, description: 'Đồng for one unit. Null for a statement in đồng.' })
  exchange_rate!: number | null;
  @Output.number({ description: 'The approved, billable hours that it covers.' }) hours!: number;
  @Output.integer({ description: "The sum of its lines, in the currency's smallest unit." })
  total!: number;
  @Output.integer({ ...NULLABLE, description: 'Null while a draft has no exchange rate.' })
  total_in_dong!: number | null;
  @Output.day(NULLABLE) sent_date!: Day | null;
  @Output.day(NULLABLE) paid_date!: Day | null;
  @Output.day(NULLABLE) void_date!: Day | null;
}

class LeftOut {
  @Output.number({ description: 'Billable, and approved since it was drafted.' })
  approved_hours!: number;
  @Output.number() unapproved_hours!: number;
  @Output.boolean({
    description:
      'More hours, credits, instalments or expenses could go on it. Sending `end_date` again takes them in.',
  })
  has_more!: boolean;
  @Output.boolean({
    description:
      'Its credits have changed, so it cannot be sent until it is given `end_date` again.',
  })
  is_outdated!: boolean;
}

export class Statement extends StatementSummary {
  @Output.text() studio_name!: string;
  @Output.text(NULLABLE) bill_to!: string | null;
  @Output.text(NULLABLE) note!: string | null;
  @Output.text({ ...NULLABLE, description: 'Why it was voided.' }) reason!: string | null;
  @Output.list(Charge) lines!: Charge[];
  @Output.object(LeftOut, {
    ...NULLABLE,
    description: 'For a draft, what up to its date no statement holds.',
  })
  left_out!: LeftOut | null;
}

class StatementFields {
  @DayField({
    description: 'It covers what is approved and on no other statement, up to this day.',
  })
  end_date!: Day;

  @ExchangeRateField(
    'Đồng for one unit of its currency. Needed to bill expenses on, and to send it.',
  )
  exchange_rate?: number | null;

  @TextField({
    max: LIMITS.reason,
    multiline: true,
    nullable: true,
    description: "By default, as on the project's last statement.",
  })
  bill_to?: string | null;

  @TextField({
    max: LIMITS.plainDescription,
    multiline: true,
    nullable: true,
    description: 'Such as how to pay.',
  })
  note?: string | null;
}

export class CreateStatement extends StatementFields {
  @IdField() project_id!: string;
}

export class UpdateStatement extends EditOf(StatementFields) {
  @EnumField(STATEMENT_STATUSES, {
    optional: true,
    description: 'SENT also takes a paid mark back.',
  })
  status?: StatementStatus;

  @DayField({ optional: true, description: 'With PAID. Today by default.' }) paid_date?: Day;

  @TextField({
    max: LIMITS.reason,
    multiline: true,
    nullable: true,
    description: 'With VOID. Its clients read it.',
  })
  reason?: string | null;
}

export class StatementsQuery extends PageQuery {
  @IdField({ optional: true }) project_id?: string;
  @EnumsField(STATEMENT_STATUSES) statuses?: StatementStatus[];
}
