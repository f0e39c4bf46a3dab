import { Check, Send, Timer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  type Day,
  formatDay,
  formatShortDay,
  isWeekId,
  mondayOf,
  shiftWeek,
  weekOf,
} from '@contract/dates';
import { t } from '@contract/message-text';
import { TIMESHEET_PATH } from '@contract/pages';
import { isEditable, rowKeyOf } from '@contract/timesheets';
import { BrowseProjects } from '@/features/projects/BrowseProjects';
import type { Schemas } from '@/lib/api/types';
import { focusIfLost } from '@/lib/dom/focus';
import { formatHours } from '@/lib/format';
import { useLive, useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast, toastWithUndo } from '@/lib/toasts';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { PageBody, Toolbar } from '@/ui/Page';
import { EmptyState, Loaded } from '@/ui/States';
import { Stepper } from '@/ui/Stepper';
import { cellsSaved } from '@/ui/fields/HoursCell';
import { TimesheetHeader } from './TimesheetHeader';
import { WeekGrid } from './WeekGrid';
import type { RowProps } from './WeekRow';
import { ownWeekQuery } from './queries';
import { hoursIn } from './sheet-words';
import { confirm } from '@/ui/Confirmation';

const focusGrid = (): void => focusIfLost(() => document.querySelector<HTMLElement>('.week-grid'));

const cellKeyOf = (cell: Schemas['WorkedOn'] & { date: Day }): string =>
  `${rowKeyOf(cell)} ${cell.date}`;

export default function TimesheetPage(): ReactNode {
  const { me, today } = useStudio();
  const cache = useLiveCache();
  const url = useUrlState();
  const week_time_id = url.valid('week', isWeekId) ?? mondayOf(today);
  const loaded = useLive(ownWeekQuery(me.id, week_time_id, today));
  const [declined, setDeclined] = useState<string[]>([]);
  const standing = (all: Schemas['Offer'][]): Schemas['Offer'][] =>
    all.filter((offer) => !declined.includes(cellKeyOf(offer)));
  const { sheets = [], projects = [] } = loaded.data ?? {};
  const offers = standing(loaded.data?.offers ?? []);
  const isSubmitted = sheets.length > 0 && !sheets.some(({ status }) => isEditable(status));

  /** What was just typed may change the offers, so they are read again. Nothing if a cell could not be saved. */
  const offersAfterTyping = async (): Promise<Schemas['Offer'][] | undefined> => {
    if (await cellsSaved())
      return standing(
        (await cache.api.get('/v1/timesheets/week', { query: { week_time_id } })).offers,
      );
    toast(t('Some hours are not saved. Correct them, or press Escape in their cell.'), 'error');
  };

  const accept: RowProps['accept'] = async (isChosen) => {
    const items = (await offersAfterTyping())?.filter(isChosen) ?? [];
    if (items.length === 0) return;
    const added = await cache.api.post('/v1/time-entries/fill', { body: { items } });
    toastWithUndo(t('{hours} logged.', { hours: formatHours(hoursIn(added)) }), async () => {
      for (const { id } of added) await cache.api.delete('/v1/time-entries/{id}', { id });
    });
    await cache.readAgain('time-entry');
    focusGrid();
  };

  const submit = async (): Promise<void> => {
    const unaccepted = await offersAfterTyping();
    if (!unaccepted) return;
    const question = {
      title: t('Submit without the {hours} offered?', { hours: formatHours(hoursIn(unaccepted)) }),
      message: t('Offers that you have not accepted do not count.'),
      yes: t('Submit week'),
    };
    if (unaccepted.length > 0 && !(await confirm(question))) return;
    const sent = await cache.api.post('/v1/timesheets/submit', { body: { week_time_id } });
    toast(
      t('{hours} submitted.', {
        hours: formatHours(hoursIn(sent.filter(({ status }) => status === 'SUBMITTED'))),
      }),
    );
    await cache.readAgain('timesheet');
    focusGrid();
  };

  return (
    <>
      <TimesheetHeader value={TIMESHEET_PATH} />
      <Toolbar
        actions={
          <>
            {offers.length > 0 && (
              <Button icon={Check} action={() => accept(() => true)}>
                {t('Accept {hours} offered', { hours: formatHours(hoursIn(offers)) })}
              </Button>
            )}
            {projects.length > 0 && !isSubmitted && week_time_id <= today && (
              <Button variant="primary" icon={Send} action={submit}>
                {t('Submit week')}
              </Button>
            )}
          </>
        }
      >
        <Stepper unit="week" onStep={(weeks) => url.set({ week: shiftWeek(week_time_id, weeks) })}>
          <strong className="row">
            {formatShortDay(week_time_id)} - {formatDay(weekOf(week_time_id).end_date)}
          </strong>
        </Stepper>
        {week_time_id !== mondayOf(today) && (
          <Button variant="ghost" onClick={() => url.set({ week: null })}>
            {t('This week')}
          </Button>
        )}
      </Toolbar>
      <PageBody>
        <Loaded from={loaded}>
          {(week) =>
            week.projects.length === 0 ? (
              <EmptyState
                icon={Timer}
                title={t('None of your projects tracks time')}
                hint={t("A lead turns on Timesheets in the project's settings.")}
              >
                <BrowseProjects />
              </EmptyState>
            ) : (
              <WeekGrid
                key={week.week_time_id}
                week={{ ...week, offers }}
                accept={accept}
                decline={(cell) => setDeclined([...declined, cellKeyOf(cell)])}
              />
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}
