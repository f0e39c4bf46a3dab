import { FIRST_DAY } from '@contract/dates';
import { NO_EMPLOYMENT } from '@contract/employment';
import { StudioCalendar, WorkCalendar } from '@contract/work-calendar';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { employmentQuery, holidaysQuery, termsHistoryQuery } from './queries';

/** Until the history has loaded, today's terms are used for every date. */
export function useStudioCalendar(): StudioCalendar {
  const { settings } = useStudio();
  const history = useLive(termsHistoryQuery).data?.data;
  const holidays = useLive(holidaysQuery).data?.data ?? [];
  return new StudioCalendar(
    history ?? [{ effective_from: FIRST_DAY, terms: settings }],
    holidays.map(({ date }) => date),
  );
}

/** One's own, or anyone's for HR. It has no work days until it has loaded. */
export function useWorkCalendar(memberId: string): WorkCalendar {
  const employment = useLive(employmentQuery(memberId)).data;
  return new WorkCalendar(useStudioCalendar(), employment ?? NO_EMPLOYMENT);
}
