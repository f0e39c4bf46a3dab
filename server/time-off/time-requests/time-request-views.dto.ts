import type { Day } from '../../contract/dates';
import { LEAVE_TYPES, type LeaveType } from '../../contract/leave-types';
import {
  type AskedTime,
  REQUEST_STATUSES,
  REQUEST_TYPES,
  type RequestStatus,
  type RequestType,
  type Time,
  TIME_CHOICES,
  TIME_MESSAGES,
  TIME_RANGES,
  type TimeRange,
  type TimeSpan,
} from '../../contract/time-requests';
import { DecidedRecord } from '../../people/decisions/decisions';
import { Person } from '../../platform/access/person';
import { EnumField } from '../../platform/http/fields/input-fields';
import { LIST, NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { Attachment } from '../../records/files/attachment';

export class TimeOff implements TimeSpan {
  @EnumField(TIME_CHOICES, { requiredMessage: TIME_MESSAGES.required })
  from!: Time;

  @EnumField(TIME_CHOICES, { requiredMessage: TIME_MESSAGES.required })
  to!: Time;
}

/** For a colleague's request, only who, which type and when are filled in. */
export class TimeRequest extends DecidedRecord implements AskedTime {
  @Output.id({ description: 'The same for the requests of one bulk call.' }) batch_id!: string;
  @Output.enum(REQUEST_TYPES) type!: RequestType;
  @Output.enum(REQUEST_STATUSES) status!: RequestStatus;
  @Output.day() date!: Day;
  @Output.enum(TIME_RANGES, NULLABLE) time_range!: TimeRange | null;
  @Output.object(TimeOff, NULLABLE) time_off!: TimeOff | null;
  @Output.number(NULLABLE) ot_hours!: number | null;
  @Output.enum(LEAVE_TYPES, NULLABLE) leave_type!: LeaveType | null;
  @Output.number({ ...NULLABLE, description: 'The part of a day off that the company pays.' })
  billable_days!: number | null;

  @Output.number({
    ...NULLABLE,
    description: 'The part that social insurance pays. The rest is unpaid.',
  })
  insured_days!: number | null;

  @Output.object(Attachment, NULLABLE) certificate!: Attachment | null;
  @Output.boolean(NULLABLE) is_billable!: boolean | null;
}

export class Balance {
  @Output.number({ description: 'The lesser of what is left in the year and in the month.' })
  day_off!: number;
  @Output.number() day_off_year!: number;
  @Output.number() day_off_month!: number;
  @Output.number({ description: "The year's whole allowance, with adjustments and carried days." })
  day_off_allowance!: number;
  @Output.number() wfh!: number;
  @Output.number() time_off!: number;
}

class DayOutlook {
  @Output.day() date!: Day;
  @Output.number() days!: number;
  @Output.number() billable_days!: number;
  @Output.number() insured_days!: number;
  @Output.number({ description: 'The part of `billable_days` from annual leave.' })
  annual_days!: number;
}

class YearOutlook {
  @Output.integer() year!: number;
  @Output.number() left!: number;
  @Output.number() left_afterwards!: number;
}

export class LeaveOutlook {
  @Output.text({ ...NULLABLE, description: 'The quota that leaves a day unpaid, in words.' })
  limit_passed!: string | null;

  @Output.list(DayOutlook) days!: DayOutlook[];
  @Output.list(YearOutlook) years!: YearOutlook[];
}

export class OvertimeOutlook {
  @Output.number() rate!: number;
  @Output.text(LIST) warnings!: string[];
}

class YearBalance {
  @Output.integer() year!: number;
  @Output.number() days!: number;
}

/** Requests that were sent together and have one type and status. The rest is filled in for a decider of pending leave. */
export class RequestRange {
  @Output.id({ description: "Its first request's." }) id!: string;
  @Output.list(TimeRequest) requests!: TimeRequest[];
  @Output.list(YearBalance) left_afterwards!: YearBalance[];
  @Output.list(Person) teammates_away!: Person[];
  @Output.text({ ...LIST, description: 'The limits that pending overtime passes.' })
  warnings!: string[];
}
