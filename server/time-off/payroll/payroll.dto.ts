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
import { Person } from '../../people/members/members.dto';
import { RecordView } from '../../platform/http/common.dto';
import {
  DayField,
  EnumField,
  MonthField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { LIST, NULLABLE, Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';
import { ENTRY_TYPES, type EntryType, type PayrollEntry } from './payroll-line';

class Overtime implements RatedOvertime {
  @Shown.day(LIST) days!: Day[];
  @Shown.number({ description: 'Hours, before the rate.' }) total!: number;
}

export class DayValue {
  @Shown.day() date!: Day;
  @Shown.number() value!: number;
}

export class MemberSummary extends Person implements SummaryRow {
  @Shown.text(NULLABLE) code!: string | null;
  @Shown.integer({ description: 'Those of their employment, before any leave.' })
  work_days!: number;
  @Shown.number() work_hours!: number;
  @Shown.number() total_day_off!: number;
  @Shown.number({ description: 'The company pays these.' }) billable_day_off!: number;
  @Shown.number({ description: 'Social insurance pays these.' }) insured_day_off!: number;
  @Shown.number() unpaid_day_off!: number;
  @Shown.number() total_wfh!: number;
  @Shown.number() total_time_off!: number;
  @Shown.number() total_ot!: number;
  @Shown.object(Overtime) total_one_and_half!: Overtime;
  @Shown.object(Overtime) total_double!: Overtime;
  @Shown.object(Overtime, { ...NULLABLE, description: 'Null unless holidays are paid x3.' })
  total_triple!: Overtime | null;
  @Shown.object(DayValue, { ...LIST, description: 'The days of what this call is about.' })
  dates!: DayValue[];
  @Shown.number({ description: 'The sum of `dates`.' }) total!: number;
  @Shown.integer({ ...NULLABLE, description: 'For parking, in đồng.' }) amount!: number | null;
  @Shown.text({ ...LIST, description: 'Such as overtime past a limit.' }) warnings!: string[];
}

const IF_IT_APPLIES = { required: false };

class MonthEntry implements PayrollEntry {
  @Shown.day() date!: Day;
  @Shown.enum(ENTRY_TYPES) type!: EntryType;
  @Shown.number({ description: 'Hours for time off, overtime and work, and otherwise days.' })
  quantity!: number;
  @Shown.number(IF_IT_APPLIES) billable_days?: number;
  @Shown.number(IF_IT_APPLIES) insured_days?: number;
  @Shown.number(IF_IT_APPLIES) rate?: number;
  @Shown.integer(IF_IT_APPLIES) fee?: number;
}

/** The working of one member's row. */
export class MemberMonth extends Person {
  @Shown.text(NULLABLE) code!: string | null;
  @Shown.text() month!: Month;
  @Shown.boolean() is_locked!: boolean;
  @Shown.list(MonthEntry) entries!: MonthEntry[];
  @Shown.text(LIST) warnings!: string[];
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
  @Shown.text() month!: Month;
  @Shown.object(Person) created_by!: Person;
}
