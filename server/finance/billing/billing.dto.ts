import {
  BILLING_METHODS,
  type BillingMethod,
  CURRENCIES,
  type Currency,
} from '../../contract/billing';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { Edit } from '../../platform/http/edit-of';
import {
  DayField,
  EnumField,
  IdField,
  NumberField,
  ObjectsField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { BillingTerms } from '../charges/charges.dto';
import { ExchangeRateField } from '../statements/statements.dto';

const AmountField = (description?: string): PropertyDecorator =>
  NumberField({ min: 0, max: LIMITS.money, description });

class RoleRateInput {
  @IdField({ label: 'Job role' }) role_id!: string;
  @AmountField() rate!: number;
}

class InstalmentInput {
  @TextField({ max: LIMITS.name, nullable: true }) name?: string | null;
  @DayField({ description: 'From when it is revenue, and can be billed.' }) date!: Day;
  @AmountField() amount!: number;
}

export class SetBilling extends Edit {
  @EnumField(CURRENCIES) currency!: Currency;
  @EnumField(BILLING_METHODS) method!: BillingMethod;
  @AmountField(
    "For an hour, for a credit, or the whole fee, in the currency's smallest unit: 3500 is $35.",
  )
  rate!: number;
  @DayField({
    optional: true,
    description:
      'Terms of the same date are replaced. By default today; for the first terms the start; and for a fee that follows a fee, its date.',
  })
  effective_from?: Day;
  @ObjectsField(RoleRateInput, {
    optional: true,
    max: LIMITS.roleRates,
    description: 'With HOURLY.',
  })
  role_rates?: RoleRateInput[];
  @ObjectsField(InstalmentInput, {
    optional: true,
    max: LIMITS.instalments,
    description:
      'With FIXED. They add up to the fee. By default it is due whole, on `effective_from`.',
  })
  instalments?: InstalmentInput[];
  @ExchangeRateField(
    "Đồng for one unit, to value what is not yet billed. By default the latest statement's.",
  )
  exchange_rate?: number | null;
}

export class DeleteBilling {
  @DayField() effective_from!: Day;
}

export class Billing {
  @Output.enum(CURRENCIES, NULLABLE) currency!: Currency | null;
  @Output.day({ description: 'The first day of the project, or of its hours if that is earlier.' })
  first_day!: Day;
  /** Oldest first. */
  @Output.list(BillingTerms) terms!: BillingTerms[];
}

export class BillingPreview {
  @Output.integer({
    description: 'What is earned and not yet billed, without expenses, in the smallest unit.',
  })
  before!: number;
  @Output.integer() after!: number;
  @Output.number({ description: 'Approved hours that would have no rate.' })
  unpriced_hours!: number;
}
