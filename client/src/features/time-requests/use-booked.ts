import { type Day, shiftDay } from '@contract/dates';
import {
  type AskedTime,
  clashAmong,
  type RequestType,
  PENDING_OR_APPROVED,
  TIME_RANGES,
  type TimeRange,
} from '@contract/time-requests';
import { useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { timeRequestsQuery } from './queries';
import { briefOf } from './request-words';

const DAYS_BACK = 366;

export interface Booked {
  /** "Day off AM, OT 2h". */
  noteOn: (day: Day) => string | undefined;
  clashOf: (asked: AskedTime) => AskedTime | undefined;
}

/** What a member has already asked for, leaving out a request that is being edited. */
export function useBooked(member_id: string, exceptId?: string): Booked {
  const start_date = shiftDay(useStudio().today, -DAYS_BACK);
  const loaded = useLiveList(
    timeRequestsQuery({ member_id, statuses: PENDING_OR_APPROVED, start_date }),
  );
  const requests = loaded.data?.data.filter(({ id }) => id !== exceptId) ?? [];

  return {
    noteOn: (day) =>
      requests
        .filter(({ date }) => date === day)
        .map(briefOf)
        .join(', ') || undefined,
    clashOf: (asked) => clashAmong(requests, asked),
  };
}

/** The whole day, or else the half that is still free. Nothing if the day is taken. */
export const freeRangeOn = (date: Day, type: RequestType, booked: Booked): TimeRange | undefined =>
  TIME_RANGES.find(
    (time_range) => !booked.clashOf({ type, date, time_range, time_off: null, ot_hours: null }),
  );
