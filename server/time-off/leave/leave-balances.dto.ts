import type { Day, Month } from '../../contract/dates';
import { LEAVE_TYPES, type LeaveType } from '../../contract/leave-types';
import { LIMITS } from '../../contract/limits';
import { REQUEST_STATUSES, type RequestStatus } from '../../contract/time-requests';
import { Person } from '../../people/members/members.dto';
import { NumberField, TextField } from '../../platform/http/fields/input-fields';
import { LIST, NULLABLE, Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';
import type { EmployedMonth, Entitlement } from './entitlement';

const YearField = (): PropertyDecorator =>
  NumberField({ min: 2000, max: 2199, optional: true, description: 'This year by default.' });

export class YearQuery {
  @YearField() year?: number;
}

export class LeaveBalancesQuery extends PageQuery {
  @YearField() year?: number;

  @TextField({
    max: LIMITS.name,
    optional: true,
    description: 'Part of a name or an employee code.',
  })
  name?: string;
}

/** Of annual leave, in days. */
export class LeaveBalance extends Person {
  @Shown.text(NULLABLE) code!: string | null;
  @Shown.integer() year!: number;
  @Shown.number() entitled!: number;
  @Shown.number() carried!: number;
  @Shown.number() adjusted!: number;
  @Shown.number({ description: 'Approved, whether past or to come.' }) taken!: number;
  @Shown.number() pending!: number;
  @Shown.number({ description: 'Carried days that were not taken in time.' }) expired!: number;
  @Shown.number({ description: 'Negative if it is overdrawn.' }) left!: number;
  @Shown.boolean({ description: 'Without one, the year counts from its start.' })
  has_start_date!: boolean;
  @Shown.day({ ...NULLABLE, description: 'If employment ends in this year.' })
  last_day!: Day | null;
}

class EntitlementMonth implements EmployedMonth {
  @Shown.text() month!: Month;
  @Shown.integer() work_days!: number;
  @Shown.integer() employed_days!: number;
  @Shown.boolean() counts!: boolean;
}

class EntitlementWorking implements Entitlement {
  @Shown.number() base_days!: number;
  @Shown.integer() service_years!: number;
  @Shown.number() seniority_days!: number;

  @Shown.object(EntitlementMonth, { ...LIST, ...NULLABLE, description: 'Null unless pro-rated.' })
  months!: EntitlementMonth[] | null;

  @Shown.number() days!: number;
}

class CarryOverWorking {
  @Shown.number({ ...NULLABLE, description: 'In the year before. Null if nothing can be carried.' })
  unused!: number | null;

  @Shown.number() limit!: number;
  @Shown.day() until!: Day;
}

class DayOfLeave {
  @Shown.id() id!: string;
  @Shown.day() date!: Day;
  @Shown.enum(LEAVE_TYPES) leave_type!: LeaveType;
  @Shown.enum(REQUEST_STATUSES) status!: RequestStatus;
  @Shown.number() days!: number;
  @Shown.number() annual_days!: number;
  @Shown.number() billable_days!: number;
  @Shown.number() insured_days!: number;
}

export class LeaveBalanceWorking extends LeaveBalance {
  @Shown.object(EntitlementWorking) entitlement!: EntitlementWorking;
  @Shown.object(CarryOverWorking) carry_over!: CarryOverWorking;
  @Shown.list(DayOfLeave) days!: DayOfLeave[];
}
