import type { Day } from '@contract/dates';
import {
  type AskedTime,
  isByHalfDays,
  problemsOfShape,
  type TimeRange,
  type TimeSpan,
} from '@contract/time-requests';
import type { TimeRequest } from '@/lib/api/types';

/** What is filled in for one date. Both ends of `time_off` are blank until chosen. */
export type RequestValues = Pick<
  TimeRequest,
  'member_id' | 'type' | 'time_range' | 'ot_hours' | 'leave_type' | 'note'
> & {
  date: Day | null;
  time_off: TimeSpan | null;
};

export interface ChosenDay {
  date: Day;
  time_range: TimeRange;
}

/** Keeps only the fields of its type, since a form remembers those of its other tabs. */
export function shapeOf(values: RequestValues): RequestValues {
  const { member_id, type, date, note, time_off } = values;
  return {
    member_id,
    type,
    date,
    note,
    time_range: isByHalfDays(type) ? values.time_range : null,
    time_off: type === 'TIME_OFF' && time_off?.from && time_off.to ? time_off : null,
    ot_hours: type === 'OT' ? values.ot_hours : null,
    leave_type: type === 'DAY_OFF' ? values.leave_type : null,
  };
}

export const isComplete = (values: RequestValues): values is RequestValues & AskedTime =>
  Object.keys(problemsOfShape(values)).length === 0;
