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
import { Person } from '../../people/members/members.dto';
import { EnumField } from '../../platform/http/fields/input-fields';
import { LIST, NULLABLE, Shown } from '../../platform/http/fields/shown';
import { Attachment } from '../../platform/storage/attachment';
import { DecidedRecord } from '../../people/decisions';

export class TimeOff implements TimeSpan {
  @EnumField(TIME_CHOICES, { requiredMessage: TIME_MESSAGES.required })
  from!: Time;

  @EnumField(TIME_CHOICES, { requiredMessage: TIME_MESSAGES.required })
  to!: Time;
}

/** For a colleague's request, only who, which type and when are filled in. */
export class TimeRequest extends DecidedRecord implements AskedTime {
  @Shown.id({ description: 'The same for the requests of one bulk call.' }) batch_id!: string;
  @Shown.enum(REQUEST_TYPES) type!: RequestType;
  @Shown.enum(REQUEST_STATUSES) status!: RequestStatus;
  @Shown.day() date!: Day;
  @Shown.enum(TIME_RANGES, NULLABLE) time_range!: TimeRange | null;
  @Shown.object(TimeOff, NULLABLE) time_off!: TimeOff | null;
  @Shown.number(NULLABLE) ot_hours!: number | null;
  @Shown.enum(LEAVE_TYPES, NULLABLE) leave_type!: LeaveType | null;
  @Shown.number({ ...NULLABLE, description: 'The part of a day off that the company pays.' })
  billable_days!: number | null;

  @Shown.number({
    ...NULLABLE,
    description: 'The part that social insurance pays. The rest is unpaid.',
  })
  insured_days!: number | null;

  @Shown.object(Attachment, NULLABLE) certificate!: Attachment | null;
  @Shown.boolean(NULLABLE) is_billable!: boolean | null;
}

export class Balance {
  @Shown.number({ description: 'The lesser of what is left in the year and in the month.' })
  day_off!: number;
  @Shown.number() day_off_year!: number;
  @Shown.number() day_off_month!: number;
  @Shown.number({ description: "The year's whole allowance, with adjustments and carried days." })
  day_off_allowance!: number;
  @Shown.number() wfh!: number;
  @Shown.number() time_off!: number;
}

class DayOutlook {
  @Shown.day() date!: Day;
  @Shown.number() days!: number;
  @Shown.number() billable_days!: number;
  @Shown.number() insured_days!: number;
  @Shown.number({ description: 'The part of `billable_days` from annual leave.' })
  annual_days!: number;
}

class YearOutlook {
  @Shown.integer() year!: number;
  @Shown.number() left!: number;
  @Shown.number() left_afterwards!: number;
}

export class LeaveOutlook {
  @Shown.text({ ...NULLABLE, description: 'The quota that leaves a day unpaid, in words.' })
  limit_passed!: string | null;

  @Shown.list(DayOutlook) days!: DayOutlook[];
  @Shown.list(YearOutlook) years!: YearOutlook[];
}

export class OvertimeOutlook {
  @Shown.number() rate!: number;
  @Shown.text(LIST) warnings!: string[];
}

class YearBalance {
  @Shown.integer() year!: number;
  @Shown.number() days!: number;
}

/** Requests that were sent together and stand alike. The rest is filled in for a decider of pending leave. */
export class RequestRange {
  @Shown.id({ description: "Its first request's." }) id!: string;
  @Shown.list(TimeRequest) requests!: TimeRequest[];
  @Shown.list(YearBalance) left_afterwards!: YearBalance[];
  @Shown.list(Person) teammates_away!: Person[];
  @Shown.text({ ...LIST, description: 'The limits that pending overtime passes.' })
  warnings!: string[];
}
