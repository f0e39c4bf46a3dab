import { firstDayOf, isMonth, monthOf } from '@contract/dates';
import { decidesTime, isStaff } from '@contract/people';
import { PENDING_OR_APPROVED } from '@contract/time-requests';
import { List, Lock, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Team } from '@/lib/api/types';
import { useLive, useLiveList } from '@/lib/live/hooks';
import { onlyIf } from '@/lib/live/live-query';
import { useStudio } from '@/lib/studio';
import { unlessEmpty, useUrlState } from '@/lib/url-state';
import { Button, NewButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { FilterButton } from '@/ui/fields/SelectField';
import { MonthSwitcher } from '@/ui/MonthSwitcher';
import { PageHeader, Toolbar } from '@/ui/Page';
import { named } from '@/ui/Picker';
import { Loaded } from '@/ui/States';
import { teamsQuery } from '../members/queries';
import { calendarDaysOf, spanOf } from './calendar-days';
import { DayModal } from './DayModal';
import { MonthGrid } from './MonthGrid';
import { birthdaysQuery, timeRequestsQuery } from './queries';
import { QuotaCards } from './QuotaCards';
import { UpcomingRequests } from './UpcomingRequests';
import { useTimeRules } from './use-time-rules';
import { WaitingQueue } from './WaitingQueue';
import './Calendar.css';

function TeamFilter({ teams, team }: { teams: Team[]; team?: Team }): ReactNode {
  const url = useUrlState();

  return (
    <FilterButton
      label={t('Team')}
      idleLabel={t('Everyone')}
      icon={Users}
      options={[{ value: '', label: t('Everyone') }, ...named(teams)]}
      chosen={team ? [team.id] : []}
      onPick={(id) => url.set({ team: unlessEmpty(id) })}
    />
  );
}

/** `tools` are shown before the page's own buttons. */
export function Calendar({ tools }: { tools: ReactNode }): ReactNode {
  const { me, today } = useStudio();
  const url = useUrlState();
  const rules = useTimeRules();
  const month = url.valid('month', isMonth) ?? monthOf(today);
  const requests = useLiveList(
    timeRequestsQuery({ ...spanOf(month), statuses: PENDING_OR_APPROVED }),
  );
  const birthdays = useLive(onlyIf(isStaff(me), birthdaysQuery)).data?.data ?? [];
  const teams = useLive(onlyIf(isStaff(me), teamsQuery)).data?.data ?? [];

  const team = teams.find(({ id }) => id === url.text('team'));
  const isShown = (memberId: string): boolean => !team || team.member_ids.includes(memberId);
  const days = calendarDaysOf(
    month,
    requests.data?.data.filter(({ member_id }) => isShown(member_id)) ?? [],
    birthdays.filter(({ id }) => isShown(id)),
    me.id,
  );
  const openDay = requests.data && days.find(({ date }) => date === url.text('day'));

  const actions = (
    <>
      {tools}
      <Button icon={List} onClick={() => url.set({ view: 'requests' })}>
        <span className="narrow-hidden">
          {decidesTime(me) ? t('Request list') : t('My requests')}
        </span>
      </Button>
      <NewButton onClick={() => url.set({ new: 'time' })}>{t('New request')}</NewButton>
    </>
  );

  return (
    <>
      <PageHeader title={t('Time Request')} />
      <div className="calendar-page">
        <div className="calendar-main">
          <QuotaCards month={month} />
          <Toolbar actions={actions}>
            <MonthSwitcher value={month} onChange={(next) => url.set({ month: next })} />
            {isStaff(me) && <TeamFilter teams={teams} team={team} />}
            {month !== monthOf(today) && (
              <Button
                variant="ghost"
                className="wide-only"
                onClick={() => url.set({ month: null })}
              >
                {t('Today')}
              </Button>
            )}
            {rules.isLocked(firstDayOf(month)) && <Chip icon={Lock}>{t('Locked')}</Chip>}
          </Toolbar>
          <div className="calendar-month" aria-busy={!requests.data}>
            <Loaded from={requests} skeleton={<MonthGrid month={month} days={days} />}>
              {() => <MonthGrid month={month} days={days} />}
            </Loaded>
          </div>
        </div>
        <div className="calendar-aside">
          {decidesTime(me) && <WaitingQueue />}
          <section className="upcoming-requests" aria-label={t('My upcoming requests')}>
            <h2>{t('My upcoming requests')}</h2>
            <UpcomingRequests />
          </section>
        </div>
      </div>
      {openDay && <DayModal day={openDay} />}
    </>
  );
}
