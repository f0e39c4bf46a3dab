import { KPI_MESSAGES } from '../../contract/kpis';
import { LIMITS } from '../../contract/limits';
import { FREQUENCIES, type Frequency } from '../../contract/recurrence';
import { Person } from '../../people/members/members.dto';
import { RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import {
  BooleanField,
  EnumField,
  IdsField,
  NumberField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { AssignedQuery } from '../assignees';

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
  @Shown.object(Person) member!: Person;
  @Shown.number({ ...NULLABLE, description: 'Null without logs.' }) value!: number | null;
  @Shown.number(NULLABLE) complete_percent!: number | null;
}

export class Kpi extends RecordView {
  @Shown.text() name!: string;
  @Shown.text(NULLABLE) description!: string | null;
  @Shown.text(NULLABLE) code!: string | null;
  @Shown.enum(FREQUENCIES) frequency!: Frequency;
  @Shown.text() unit!: string;
  @Shown.number({ description: 'The present target.' }) value!: number;
  @Shown.boolean() is_running!: boolean;
  @Shown.ids() assignee_ids!: string[];
  @Shown.list(Person) assignees!: Person[];
  @Shown.object(Person, { description: 'Who made it, or took it over.' }) owner!: Person;
  @Shown.boolean() has_logs!: boolean;
  @Shown.boolean() can_manage!: boolean;
  /** This period's, for the assignees whose figures the caller sees. */
  @Shown.list(KpiProgress) progress!: KpiProgress[];
  /** Those who left logs that the caller sees. */
  @Shown.list(Person) former_assignees!: Person[];
}
