import type { Day } from '../../contract/dates';
import { LEAVE_TYPES, type LeaveType } from '../../contract/leave-types';
import { LIMITS } from '../../contract/limits';
import {
  REQUEST_STATUSES,
  REQUEST_TYPES,
  type RequestStatus,
  type RequestType,
  TIME_MESSAGES,
  TIME_RANGES,
  type TimeRange,
} from '../../contract/time-requests';
import { EditOf } from '../../platform/http/edit-of';
import {
  BooleanField,
  DayField,
  DaysField,
  EnumField,
  EnumsField,
  IdField,
  NumberField,
  ObjectField,
  ObjectsField,
  TextField,
  UploadField,
} from '../../platform/http/fields/input-fields';
import { SortedPageQuery } from '../../platform/http/paging';
import { TimeOff } from './time-request-views.dto';

export class CreateTimeRequest {
  @EnumField(REQUEST_TYPES)
  type!: RequestType;

  @IdField({ optional: true, description: 'Me by default. HR and execs may name anyone.' })
  member_id?: string;

  @DayField({ nullable: true })
  date?: Day | null;

  @EnumField(TIME_RANGES, { nullable: true, description: 'For a day off or WFH.' })
  time_range?: TimeRange | null;

  @ObjectField(TimeOff, { nullable: true })
  time_off?: TimeOff | null;

  @NumberField({
    min: -1e6,
    max: 1e6,
    decimals: 2,
    nullable: true,
    label: 'Amount',
    description: 'Above 0, and at most 20.',
  })
  ot_hours?: number | null;

  @EnumField(LEAVE_TYPES, { nullable: true, description: 'For a day off. Personal by default.' })
  leave_type?: LeaveType | null;

  @TextField({ max: LIMITS.name, multiline: true, nullable: true })
  note?: string | null;

  @UploadField({ nullable: true, description: 'For sick leave. It is as private as the note.' })
  certificate_url?: string | null;
}

export class CreateTimeRequests {
  @ObjectsField(CreateTimeRequest, { min: 1, requiredMessage: TIME_MESSAGES.selectDate })
  items!: CreateTimeRequest[];

  @BooleanField({ description: 'Approves what HR enters for someone else.' })
  approve?: boolean;
}

export class UpdateTimeRequest extends EditOf(CreateTimeRequest) {
  @EnumField(REQUEST_STATUSES, { optional: true, description: 'Decides a pending request.' })
  status?: RequestStatus;

  @TextField({ max: LIMITS.reason, multiline: true, nullable: true, label: 'Reason' })
  rejected_reason?: string | null;

  @BooleanField({ description: "Approves HR's correction along with making it." })
  approve?: boolean;
}

export class BulkTimeRequest extends UpdateTimeRequest {
  @IdField()
  id!: string;
}

export class UpdateTimeRequests {
  @ObjectsField(BulkTimeRequest, { min: 1 })
  items!: BulkTimeRequest[];
}

export class ListedTimeRequest {
  @IdField()
  id!: string;
}

export class DeleteTimeRequests {
  @ObjectsField(ListedTimeRequest, { min: 1 })
  items!: ListedTimeRequest[];
}

export class TimeRequestsQuery extends SortedPageQuery {
  @IdField({ optional: true })
  batch_id?: string;

  @IdField({ optional: true })
  member_id?: string;

  @IdField({ optional: true })
  team_id?: string;

  @EnumField(REQUEST_TYPES, { optional: true })
  type?: RequestType;

  @EnumField(REQUEST_STATUSES, { optional: true })
  status?: RequestStatus;

  @EnumsField(REQUEST_STATUSES)
  statuses?: RequestStatus[];

  @DayField({ optional: true })
  start_date?: Day;

  @DayField({ optional: true })
  end_date?: Day;
}

class QuotaQuery {
  @IdField({ optional: true, description: 'Me by default.' })
  member_id?: string;

  @IdField({
    optional: true,
    description: 'A request to leave out, such as one that is being edited.',
  })
  except_id?: string;
}

export class BalanceQuery extends QuotaQuery {
  @DayField({ optional: true, description: 'Today by default.' })
  date?: Day;
}

export class LeaveOutlookQuery extends QuotaQuery {
  @EnumField(LEAVE_TYPES, { optional: true })
  leave_type?: LeaveType;

  @DaysField({ description: 'Whole days.' })
  dates?: Day[];

  @DaysField()
  half_dates?: Day[];
}

export class OvertimeOutlookQuery extends QuotaQuery {
  @DayField()
  date!: Day;

  @NumberField({ min: 0, max: 24, decimals: 2, label: 'Amount' })
  ot_hours!: number;
}
