import { useRoute } from 'wouter';
import { monthOf } from '@contract/dates';
import { calendarPath } from '@contract/pages';
import type { TimeRequest } from '@/lib/api/types';
import { paths } from '@/lib/paths';
import { useUrlState } from '@/lib/url-state';

/** A request opens over the calendar, which keeps its view if it is the page on screen. */
export function useRequestHref(): (request: TimeRequest) => string {
  const [isOnCalendar] = useRoute(paths.calendar);
  const url = useUrlState();
  return ({ id, date }) =>
    isOnCalendar ? url.hrefWith({ request: id }) : calendarPath(monthOf(date), id);
}
