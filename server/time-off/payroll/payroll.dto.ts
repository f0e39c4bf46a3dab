import type { Day, Month } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import {
  REQUEST_STATUSES,
  REQUEST_TYPES,
  type RequestStatus,
  type RequestType,
} from '../../contract/time-requests';
import {
  type RatedOvertime,
  SHEET_TYPES,
  type SheetType,
  type SummaryRow,
} from '../../contract/time-sheets';
import { Person } from '../../platform/access/person';
import { RecordView } from '../../platform/http/common.dto';
import {
  DayField,
  EnumField,
  MonthField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { LIST, NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { ENTRY_TYPES, type EntryType, type PayrollEntry } from './payroll-line';

class Overtime implements RatedOvertime {
  @Output.day(LIST) days!: Day[];
  @Output.number({ description: 'Hours, before the rate.' }) total!: number;
}

export class DayValue {
  @Output.day() date!: Day;
  @Output.number() value!: number;
}

export class MemberSummary extends Person implements SummaryRow {
  @Output.text(NULLABLE) code!: string | null;
  @Output.integer({ description: 'Those of their employment, before any leave.' })
  work_days!: number;
  @Output.number() work_hours!: number;
  @Output.number() total_day_off!: number;
  @Output.number({ description: 'The company pays these.' }) billable_day_off!: number;
  @Output.number({ description: 'Social insurance pays these.' }) insured_day_off!: number;
  @Output.number() unpaid_day_off!: number;
  @Output.number() total_wfh!: number;
  @Output.number() total_time_off!: number;
  @Output.number() total_ot!: number;
  @Output.object(Overtime) total_one_and_half!: Overtime;
  @Output.object(Overtime) total_double!: Overtime;
  @Output.object(Overtime, { ...NULLABLE, description: 'Null unless holidays are paid x3.' })
  total_triple!: Overtime | null;
  @Output.object(DayValue, { ...LIST, description: 'The days of what this call is about.' })
  dates!: DayValue[];
  @Output.number({ description: 'The sum of `dates`.' }) total!: number;
  @Output.integer({ ...NULLABLE, description: 'For parking, in đồng.' }) amount!: number | null;
  @Output.text({ ...LIST, description: 'Such as overtime past a limit.' }) warnings!: string[];
}

const IF_IT_APPLIES = { required: false };

class MonthEntry implements PayrollEntry {
  @Output.day() date!: Day;
  @Output.enum(ENTRY_TYPES) type!: EntryType;
  @Output.number({ description: 'Hours for time off, overtime and work, and otherwise days.' })
  quantity!: number;
  @Output.number(IF_IT_APPLIES) billable_days?: number;
  @Output.number(IF_IT_APPLIES) insured_days?: number;
  @Output.number(IF_IT_APPLIES) rate?: number;
  @Output.integer(IF_IT_APPLIES) fee?: number;
}

/** The entries that one member's row adds up. */
export class MemberMonth extends Person {
  @Output.text(NULLABLE) code!: string | null;
  @Output.text() month!: Month;
  @Output.boolean() is_locked!: boolean;
  @Output.list(MonthEntry) entries!: MonthEntry[];
  @Output.text(LIST) warnings!: string[];
}

export class DashboardQuery extends PageQuery {
  @TextField({
    max: LIMITS.name,
    optional: true,
    description: 'Part of a name or an employee code.',
  })
  name?: string;

  @DayField({ optional: true, description: 'The start of the month by default.' })
  start_date?: Day;

  @DayField({ optional: true, description: 'The end of the month by default.' })
  end_date?: Day;

  @EnumField(REQUEST_TYPES, {
    optional: true,
    description: 'Keeps the members who have such requests.',
  })
  type?: RequestType;

  @EnumField(REQUEST_STATUSES, {
    optional: true,
    description: 'APPROVED by default, and always for parking.',
  })
  status?: RequestStatus;
}

export class LockMonth {
  @MonthField()
  month!: Month;
}

export class ExportQuery extends LockMonth {
  @EnumField(SHEET_TYPES)
  type!: SheetType;
}

export class LockedMonth extends RecordView {
  @Output.text() month!: Month;
  @Output.object(Person) created_by!: Person;
}
