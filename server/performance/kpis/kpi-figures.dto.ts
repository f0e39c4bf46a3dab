import type { Day, Period } from '../../contract/dates';
import { KPI_MESSAGES } from '../../contract/kpis';
import { LIMITS } from '../../contract/limits';
import { Person } from '../../platform/access/person';
import { RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import { DayField, IdField, NumberField, TextField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

class KpiLogFields {
  @NumberField({ min: 0, max: LIMITS.kpiValue, decimals: 2, message: KPI_MESSAGES.value })
  value!: number;

  @DayField({ optional: true, description: 'Today by default, and never later.' }) date?: Day;
  @TextField({ max: LIMITS.name, nullable: true }) note?: string | null;
}

export class CreateKpiLog extends KpiLogFields {
  @IdField({ label: 'KPI' }) kpi_id!: string;

  @IdField({ optional: true, description: 'The caller, unless they manage the KPI.' })
  member_id?: string;
}

export class UpdateKpiLog extends EditOf(KpiLogFields) {}

export class KpiFiguresQuery extends PageQuery {
  @IdField({ optional: true, label: 'KPI' }) kpi_id?: string;
  @IdField({ optional: true }) member_id?: string;
  @DayField({ optional: true }) start_date?: Day;
  @DayField({ optional: true }) end_date?: Day;
}

export class KpiReportQuery {
  @IdField({ optional: true, description: 'The caller by default.' }) member_id?: string;
  @DayField({ optional: true }) start_date?: Day;
  @DayField({ optional: true }) end_date?: Day;
}

export class KpiLog extends RecordView {
  @Output.id() kpi_id!: string;
  @Output.id() member_id!: string;
  @Output.object(Person) member!: Person;
  @Output.day() date!: Day;
  @Output.number() value!: number;
  @Output.text(NULLABLE) note!: string | null;
  @Output.number({ description: "Its period's target." }) kpi_target!: number;

  @Output.number({ description: "All the member's logs in its period, over that target." })
  complete_percent!: number;
}

class PeriodFigures implements Period {
  @Output.day() start_date!: Day;
  @Output.day() end_date!: Day;
  @Output.number({ ...NULLABLE, description: 'Null without logs.' }) value!: number | null;
  @Output.number() kpi_target!: number;
  @Output.number(NULLABLE) complete_percent!: number | null;
}

export class KpiReview extends PeriodFigures {
  @Output.id() id!: string;
  @Output.id() kpi_id!: string;
  @Output.id() member_id!: string;
  @Output.day({ description: "The period's last day." }) date!: Day;
}

class KpiDay {
  @Output.day() date!: Day;
  @Output.number() value!: number;
}

export class KpiPeriod extends PeriodFigures {
  @Output.list(KpiDay) days!: KpiDay[];
  @Output.boolean() is_reviewed!: boolean;
  @Output.number({ ...NULLABLE, description: 'The total when the period closed.' })
  reviewed_value!: number | null;
}
