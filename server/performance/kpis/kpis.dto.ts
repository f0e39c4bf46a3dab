import { KPI_MESSAGES } from '../../contract/kpis';
import { LIMITS } from '../../contract/limits';
import { FREQUENCIES, type Frequency } from '../../contract/recurrence';
import { Person } from '../../platform/access/person';
import { RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import {
  BooleanField,
  EnumField,
  IdsField,
  NumberField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { AssignedQuery } from '../visibility/assignee-filter';

export class CreateKpi {
  @TextField({ max: LIMITS.name }) name!: string;

  @TextField({ max: LIMITS.plainDescription, multiline: true, nullable: true })
  description?: string | null;

  @TextField({ max: LIMITS.code, nullable: true }) code?: string | null;
  @EnumField(FREQUENCIES, { optional: true }) frequency?: Frequency;
  @IdsField({ max: LIMITS.participants, label: 'Assignees' }) assignee_ids?: string[];
  @TextField({ max: LIMITS.code }) unit!: string;

  @NumberField({
    min: 0.01,
    max: LIMITS.kpiValue,
    decimals: 2,
    label: 'Target',
    message: KPI_MESSAGES.target,
    description: 'The target for each assignee and period.',
  })
  value!: number;

  @BooleanField() is_running?: boolean;
}

export class UpdateKpi extends EditOf(CreateKpi) {}

export class KpisQuery extends AssignedQuery {
  @EnumField(FREQUENCIES, { optional: true }) frequency?: Frequency;
  @BooleanField() is_running?: boolean;
}

class KpiProgress {
  @Output.object(Person) member!: Person;
  @Output.number({ ...NULLABLE, description: 'Null without logs.' }) value!: number | null;
  @Output.number(NULLABLE) complete_percent!: number | null;
}

export class Kpi extends RecordView {
  @Output.text() name!: string;
  @Output.text(NULLABLE) description!: string | null;
  @Output.text(NULLABLE) code!: string | null;
  @Output.enum(FREQUENCIES) frequency!: Frequency;
  @Output.text() unit!: string;
  @Output.number({ description: 'The present target.' }) value!: number;
  @Output.boolean() is_running!: boolean;
  @Output.ids() assignee_ids!: string[];
  @Output.list(Person) assignees!: Person[];
  @Output.object(Person, { description: 'Who made it, or took it over.' }) owner!: Person;
  @Output.boolean() has_logs!: boolean;
  @Output.boolean() can_manage!: boolean;
  /** This period's, for the assignees whose figures the caller sees. */
  @Output.list(KpiProgress) progress!: KpiProgress[];
  /** Those who left logs that the caller sees. */
  @Output.list(Person) former_assignees!: Person[];
}
