import {
  BILLING_METHODS,
  type BillingMethod,
  CHARGE_KINDS,
  type ChargeKind,
  CURRENCIES,
  type Currency,
} from '../../contract/billing';
import type { Day } from '../../contract/dates';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';

export class RoleRate {
  @Output.id() role_id!: string;
  @Output.text() name!: string;
  @Output.integer() rate!: number;
}

export class Instalment {
  @Output.text(NULLABLE) name!: string | null;
  @Output.day() date!: Day;
  @Output.integer() amount!: number;
  @Output.boolean({ description: 'It is on a statement that has been sent.' }) is_billed!: boolean;
}

export class BillingTerms {
  @Output.day() effective_from!: Day;
  @Output.enum(CURRENCIES) currency!: Currency;
  @Output.enum(BILLING_METHODS) method!: BillingMethod;
  @Output.integer({
    description: "For an hour, for a credit, or the whole fee, in the currency's smallest unit.",
  })
  rate!: number;
  @Output.list(RoleRate) role_rates!: RoleRate[];
  @Output.list(Instalment) instalments!: Instalment[];
  @Output.number({
    ...NULLABLE,
    description: 'Đồng for one unit. It values what is not yet billed.',
  })
  exchange_rate!: number | null;
}

/** One line of a statement, or of one that is yet to be drafted. */
export class Charge {
  @Output.enum(CHARGE_KINDS) kind!: ChargeKind;
  @Output.day({
    description: 'For hours and credits, the first of their days. They are all in its month.',
  })
  date!: Day;
  @Output.id(NULLABLE) member_id!: string | null;
  @Output.text({ ...NULLABLE, description: 'Of the member, the instalment or the expense.' })
  name!: string | null;
  @Output.text({ ...NULLABLE, description: 'The job role that set the rate.' }) role!:
    string | null;
  @Output.number(NULLABLE) hours!: number | null;
  @Output.number({ ...NULLABLE, description: 'The hours in one credit.' }) credit_hours!:
    number | null;
  @Output.integer(NULLABLE) rate!: number | null;
  @Output.integer({ ...NULLABLE, description: 'What an expense cost, in đồng.' }) expense!:
    number | null;
  @Output.integer({ description: "In the currency's smallest unit." }) amount!: number;
  @Output.integer({ ...NULLABLE, description: 'Null while there is no exchange rate.' })
  amount_in_dong!: number | null;
}
