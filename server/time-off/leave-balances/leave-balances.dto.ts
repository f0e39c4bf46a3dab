import type { Day, Month } from '../../contract/dates';
import { LEAVE_TYPES, type LeaveType } from '../../contract/leave-types';
import { LIMITS } from '../../contract/limits';
import { REQUEST_STATUSES, type RequestStatus } from '../../contract/time-requests';
import { Person } from '../../platform/access/person';
import { NumberField, TextField } from '../../platform/http/fields/input-fields';
import { LIST, NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import type { EmployedMonth, Entitlement } from '../leave/entitlement';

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
  @Output.text(NULLABLE) code!: string | null;
  @Output.integer() year!: number;
  @Output.number() entitled!: number;
  @Output.number() carried!: number;
  @Output.number() adjusted!: number;
  @Output.number({ description: 'Approved, whether past or to come.' }) taken!: number;
  @Output.number() pending!: number;
  @Output.number({ description: 'Carried days that were not taken in time.' }) expired!: number;
  @Output.number({ description: 'Negative if it is overdrawn.' }) left!: number;
  @Output.boolean({ description: 'Without one, the year counts from its start.' })
  has_start_date!: boolean;
  @Output.day({ ...NULLABLE, description: 'If employment ends in this year.' })
  last_day!: Day | null;
}

class EntitlementMonth implements EmployedMonth {
  @Output.text() month!: Month;
  @Output.integer() work_days!: number;
  @Output.integer() employed_days!: number;
  @Output.boolean() counts!: boolean;
}

class EntitlementWorking implements Entitlement {
  @Output.number() base_days!: number;
  @Output.integer() service_years!: number;
  @Output.number() seniority_days!: number;

  @Output.object(EntitlementMonth, { ...LIST, ...NULLABLE, description: 'Null unless pro-rated.' })
  months!: EntitlementMonth[] | null;

  @Output.number() days!: number;
}

class CarryOverWorking {
  @Output.number({
    ...NULLABLE,
    description: 'In the year before. Null if nothing can be carried.',
  })
  unused!: number | null;

  @Output.number() limit!: number;
  @Output.day() until!: Day;
}

class DayOfLeave {
  @Output.id() id!: string;
  @Output.day() date!: Day;
  @Output.enum(LEAVE_TYPES) leave_type!: LeaveType;
  @Output.enum(REQUEST_STATUSES) status!: RequestStatus;
  @Output.number() days!: number;
  @Output.number() annual_days!: number;
  @Output.number() billable_days!: number;
  @Output.number() insured_days!: number;
}

export class LeaveBalanceWorking extends LeaveBalance {
  @Output.object(EntitlementWorking) entitlement!: EntitlementWorking;
  @Output.object(CarryOverWorking) carry_over!: CarryOverWorking;
  @Output.list(DayOfLeave) days!: DayOfLeave[];
}
