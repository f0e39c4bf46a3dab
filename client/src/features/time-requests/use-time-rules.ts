import { type Day, monthOf } from '@contract/dates';
import {
  actsAsHrFor,
  canCancelAfternoon,
  firstRequestDay,
  hasStarted,
  lastRequestDay,
} from '@contract/time-requests';
import type { WorkCalendar } from '@contract/work-calendar';
import type { TimeRequest } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useNow } from '@/lib/use-clock';
import { lockedMonthsQuery } from '../members/queries';
import { holidaysQuery } from './queries';
import { useStudioCalendar } from './use-calendars';

type Asker = Pick<TimeRequest, 'type' | 'member_id' | 'leave_type'>;

export interface TimeRules {
  holidays: ReadonlyMap<Day, string>;
  /** Of the studio. A part-timer has fewer. */
  isWorkDay: (day: Day) => boolean;
  isLocked: (day: Day) => boolean;
  /** The days that the server would take such a request for. */
  isOpenTo: (asker: Asker, calendar: WorkCalendar, day: Day) => boolean;
  canOpen: (request: TimeRequest) => boolean;
  canDelete: (request: TimeRequest) => boolean;
  canEdit: (request: TimeRequest) => boolean;
  canCancelAfternoon: (request: TimeRequest) => boolean;
  canDecide: (request: TimeRequest) => boolean;
}

/** Which time requests the signed-in member may make now. */
export function useTimeRules(): TimeRules {
  const { me, settings, today } = useStudio();
  const now = useNow();
  const studio = useStudioCalendar();
  const holidayList = useLive(holidaysQuery).data?.data ?? [];
  const locks = useLive(lockedMonthsQuery).data?.data ?? [];

  const holidays = new Map(holidayList.map(({ date, name }) => [date, name]));
  const isLocked = (day: Day): boolean => locks.some(({ month }) => month === monthOf(day));
  const isOwn = ({ member_id }: Asker): boolean => member_id === me.id;
  const isHrFor = ({ member_id }: Asker): boolean => actsAsHrFor(me, member_id);
  const canDelete = (request: TimeRequest): boolean =>
    !isLocked(request.date) && (isHrFor(request) || (isOwn(request) && !hasStarted(request, now)));

  return {
    holidays,
    isLocked,
    canDelete,
    isWorkDay: (day) => studio.isWorkDay(day),
    isOpenTo: (asker, calendar, day) =>
      day <= lastRequestDay(today) &&
      !isLocked(day) &&
      calendar.takesRequest(asker.type, day) &&
      (isHrFor(asker) || day >= firstRequestDay(asker, today, settings.backdate_days)),
    canOpen: (request) => isOwn(request) || isHrFor(request),
    canEdit: (request) => canDelete(request) && request.status !== 'REJECTED',
    canCancelAfternoon: (request) =>
      isOwn(request) && !isLocked(request.date) && canCancelAfternoon(request, now),
    canDecide: (request) => request.status === 'PENDING' && isHrFor(request),
  };
}
