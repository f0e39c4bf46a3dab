import { decidesTime } from '@contract/people';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button, NewButton } from '@/ui/Button';
import { Modal } from '@/ui/Modal';
import type { CalendarDay } from './calendar-days';
import { entriesOf } from './CalendarEntry';
import { formatWithWeekday } from './request-words';
import { useWorkCalendar } from './use-calendars';
import { useTimeRules } from './use-time-rules';

/** All of one day, which a cell may be too small for. */
export function DayModal({ day }: { day: CalendarDay }): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();
  const rules = useTimeRules();
  const calendar = useWorkCalendar(me.id);
  const entries = entriesOf(day, rules);
  const holiday = rules.holidays.get(day.date);
  const close = (): void => url.set({ day: null }, { replace: true });
  // Checks overtime, which allows the widest range of dates.
  const takesRequests = decidesTime(me)
    ? !rules.isLocked(day.date)
    : rules.isOpenTo({ type: 'OT', member_id: me.id, leave_type: null }, calendar, day.date);

  const actions = (
    <>
      <Button onClick={close}>{t('Close')}</Button>
      {takesRequests && (
        <NewButton
          onClick={() => url.set({ day: null, new: 'time', date: day.date }, { replace: true })}
        >
          {t('New request')}
        </NewButton>
      )}
    </>
  );

  return (
    <Modal
      title={[formatWithWeekday(day.date), holiday].filter(Boolean).join(' · ')}
      actions={actions}
      onClose={close}
    >
      {entries.length === 0 ? (
        <p className="muted">{t('No requests on this day.')}</p>
      ) : (
        <div className="calendar-entries day-entries">{entries}</div>
      )}
    </Modal>
  );
}
