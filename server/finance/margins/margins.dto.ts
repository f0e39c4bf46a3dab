import { CURRENCIES, type Currency, GAP_KINDS, type GapKind } from '../../contract/billing';
import type { Month } from '../../contract/dates';
import { StatementLink } from '../../planning/timesheets/timesheets.dto';
import { Person } from '../../platform/access/person';
import { Named } from '../../platform/http/common.dto';
import { MonthField } from '../../platform/http/fields/input-fields';
import { LIST, NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { Charge } from '../charges/charges.dto';

const FOR_FINANCE = { ...NULLABLE, description: 'Null for all but execs and the Accountant.' };

export class MonthsQuery {
  @MonthField({ optional: true }) start_month?: Month;
  @MonthField({ optional: true }) end_month?: Month;
}

export class MoneyFigures {
  @Output.number({ description: 'Approved.' }) hours!: number;
  @Output.integer({ description: 'In đồng, as all amounts here are. Billed and not yet billed.' })
  revenue!: number;
  @Output.integer(FOR_FINANCE) cost!: number | null;
  @Output.integer({ ...NULLABLE, description: 'Null too while a rate is missing.' }) margin!:
    number | null;
  @Output.number({ ...NULLABLE, description: 'Of revenue, to one decimal.' }) margin_percent!:
    number | null;
  /** What revenue or cost leaves out for lack of it. */
  @Output.enum(GAP_KINDS, LIST) missing!: GapKind[];
}

export class Gap {
  @Output.enum(GAP_KINDS) kind!: GapKind;
  @Output.text() month!: Month;
  @Output.object(Named, NULLABLE) member!: Named | null;
  @Output.number(NULLABLE) hours!: number | null;
}

export class RevenueLine extends Charge {
  @Output.enum(CURRENCIES) currency!: Currency;
  @Output.object(StatementLink, {
    ...NULLABLE,
    description: 'Null until it is on a statement that has been sent.',
  })
  statement!: StatementLink | null;
}

export class CostLine {
  @Output.text() month!: Month;
  @Output.object(Named, { ...NULLABLE, description: 'Null for an expense.' }) member!: Named | null;
  @Output.id(NULLABLE) payment_id!: string | null;
  @Output.text(NULLABLE) title!: string | null;
  @Output.number(NULLABLE) hours!: number | null;
  @Output.integer(NULLABLE) rate!: number | null;
  @Output.integer({ ...NULLABLE, description: 'Null for hours without a rate.' }) amount!:
    number | null;
}

export class MonthMoney extends MoneyFigures {
  @Output.text() month!: Month;
}

export class ProjectMonth extends MonthMoney {
  @Output.number({
    description: "Allocated. A week in two months is split by each person's work days.",
  })
  planned_hours!: number;
  @Output.number({ description: 'Logged, and not yet approved.' }) pending_hours!: number;
  @Output.object(MoneyFigures, { description: 'What is still to come.' }) forecast!: MoneyFigures;
}

class Owed extends MoneyFigures {
  @Output.integer({ description: 'Earned and on no sent statement, in any month.' })
  unbilled!: number;
  @Output.integer({ description: 'Sent and not paid, in any month.' }) unpaid!: number;
}

export class Margin extends Owed {
  @Output.number() planned_hours!: number;
  @Output.number() pending_hours!: number;
  @Output.object(MoneyFigures, { description: 'The figures once the plan has been worked.' })
  at_completion!: MoneyFigures;
  @Output.list(ProjectMonth) months!: ProjectMonth[];
  @Output.list(Gap) gaps!: Gap[];
  /** Of all months, so that they add up to `unbilled` too. */
  @Output.list(RevenueLine) revenue_lines!: RevenueLine[];
  /** Empty for all but execs and the Accountant. */
  @Output.list(CostLine) cost_lines!: CostLine[];
  @Output.list(RevenueLine) forecast_revenue_lines!: RevenueLine[];
  @Output.list(CostLine) forecast_cost_lines!: CostLine[];
}

export class ProjectMoney extends Owed {
  @Output.object(ProjectLink, {
    ...NULLABLE,
    description: 'Null for all the projects that the reader may not see.',
  })
  project!: ProjectLink | null;
  @Output.boolean() is_deleted!: boolean;
}

export class StudioMargins extends Owed {
  @Output.list(MonthMoney) months!: MonthMoney[];
  @Output.list(ProjectMoney) projects!: ProjectMoney[];
}

export class UtilisationQuery {
  @MonthField() start_month!: Month;
  @MonthField() end_month!: Month;
}

export class Utilisation extends Person {
  @Output.number({ description: 'Their work hours up to today, less holidays and approved leave.' })
  capacity!: number;
  @Output.number({ description: 'Approved.' }) hours!: number;
  @Output.number() billable_hours!: number;
  @Output.number({ ...NULLABLE, description: 'Billable hours, of capacity.' }) percent!:
    number | null;
}
