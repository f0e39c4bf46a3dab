import { type Day, monthOf } from '@contract/dates';
import {
  actsAsHrFor,
  canCancelAfternoon,
  firstRequestDay,
  hasStarted,
  isWorkDay,
  lastRequestDay,
  overtimeRateOn,
} from '@contract/time-requests';
import type { TimeRequest } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useNow } from '@/lib/use-clock';
import { holidaysQuery, lockedMonthsQuery } from './queries';

type Asker = Pick<TimeRequest, 'type' | 'member_id' | 'leave_type'>;

export interface TimeRules {
  holidays: ReadonlyMap<Day, string>;
  isWorkDay: (day: Day) => boolean;
  overtimeRateOn: (day: Day) => number;
  isLocked: (day: Day) => boolean;
  /** The days that the server would take such a request for. */
  isOpenTo: (asker: Asker, day: Day) => boolean;
  canOpen: (request: TimeRequest) => boolean;
  canDelete: (request: TimeRequest) => boolean;
  canEdit: (request: TimeRequest) => boolean;
  canCancelAfternoon: (request: TimeRequest) => boolean;
  canDecide: (request: TimeRequest) => boolean;
}

/** What the signed-in member may do with time, now. */
export function useTimeRules(): TimeRules {
  const { me, settings, today } = useStudio();
  const now = useNow();
  const holidayList = useLive(holidaysQuery).data?.data ?? [];
  const locks = useLive(lockedMonthsQuery).data?.data ?? [];

  const holidays = new Map(holidayList.map(({ date, name }) => [date, name]));
  const calendar = { work_days: settings.work_days, holidays: new Set(holidays.keys()) };
  const isLocked = (day: Day): boolean => locks.some(({ month }) => month === monthOf(day));
  const isOwn = ({ member_id }: Asker): boolean => member_id === me.id;
  const isHrFor = ({ member_id }: Asker): boolean => actsAsHrFor(me, member_id);
  const canDelete = (request: TimeRequest): boolean =>
    !isLocked(request.date) && (isHrFor(request) || (isOwn(request) && !hasStarted(request, now)));

  return {
    holidays,
    isLocked,
    canDelete,
    isWorkDay: (day) => isWorkDay(day, calendar),
    overtimeRateOn: (day) => overtimeRateOn(day, calendar, settings.holiday_ot_rate),
    isOpenTo: (asker, day) =>
      day <= lastRequestDay(today) &&
      !isLocked(day) &&
      (asker.type === 'OT' || isWorkDay(day, calendar)) &&
      (isHrFor(asker) || day >= firstRequestDay(asker, today, settings.backdate_days)),
    canOpen: (request) => isOwn(request) || isHrFor(request),
    canEdit: (request) => canDelete(request) && request.status !== 'REJECTED',
    canCancelAfternoon: (request) =>
      isOwn(request) && !isLocked(request.date) && canCancelAfternoon(request, now),
    canDecide: (request) => request.status === 'PENDING' && isHrFor(request),
  };
}
