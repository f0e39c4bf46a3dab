import {
  Bug,
  CalendarCheck,
  Fuel,
  Gauge,
  Inbox,
  type LucideIcon,
  OctagonAlert,
  PackageCheck,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Day, shiftWeek, mondayOf, weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { withDecimalMark } from '@contract/numbers';
import { RESOURCE_PATHS } from '@contract/pages';
import type { Schemas } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { formatHours } from '@/lib/format';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { Avatar, PersonName } from '@/ui/Avatar';
import { Chart } from '@/ui/chart/Chart';
import { Chip } from '@/ui/Chip';
import { ListSection } from '@/ui/ListSection';
import { Loaded, Skeleton } from '@/ui/States';
import { LATE_WORK, workPath } from '../work/listing';
import { workItemsQuery } from '../work/queries';
import { useWorkChanges } from '../work/use-work-changes';
import { WorkActions } from '../work/WorkActions';
import { totalInWords } from '../work/WorkList';
import { WorkRow } from '../work/WorkRow';
import { overviewQuery } from './queries';

type Data = Schemas['Overview'];
type Waiting = Data['waiting'][number];

const LATE_SHOWN = 6;
const LED_LATE_WORK = { ...LATE_WORK, is_led: true };

const WAITING: Record<
  Waiting['kind'],
  { icon: LucideIcon; words: (count: number) => string; query: (lastWeek: Day) => string }
> = {
  OPEN_WEEK: {
    icon: CalendarCheck,
    words: (count) =>
      t('Close last week: {count, plural, one {# unfinished task} other {# unfinished tasks}}', {
        count,
      }),
    query: (lastWeek) => `week=${lastWeek}&review=close`,
  },
  DELIVERABLES: {
    icon: PackageCheck,
    words: (count) =>
      t('{count, plural, one {# deliverable} other {# deliverables}} to share', { count }),
    query: () => 't=deliverables',
  },
  CLIENT_BUGS: {
    icon: Bug,
    words: (count) =>
      t('{count, plural, one {# bug} other {# bugs}} from the client to plan', { count }),
    query: () => 't=bugs',
  },
  BLOCKERS: {
    icon: OctagonAlert,
    words: (count) => t('{count, plural, one {# open blocker} other {# open blockers}}', { count }),
    query: () => 't=blockers',
  },
};

function Line({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <div className="work-row row">
      <Link href={href} className="work-row-link row">
        {children}
      </Link>
    </div>
  );
}

function WaitingList({ waiting }: Pick<Data, 'waiting'>): ReactNode {
  const lastWeek = shiftWeek(mondayOf(useStudio().today), -1);
  return (
    <ListSection
      title={t('Waiting for me')}
      icon={<Inbox data-tone="brand" aria-hidden />}
      total={waiting.length}
    >
      {waiting.map(({ kind, project, total }) => {
        const { icon: Icon, words, query } = WAITING[kind];
        return (
          <Line
            key={`${kind} ${project.id}`}
            href={`${paths.project(project.id)}?${query(lastWeek)}`}
          >
            <Icon className="muted" aria-hidden />
            <span className="work-name truncate">{words(total)}</span>
            <span className="overview-project truncate muted small">{project.name}</span>
          </Line>
        );
      })}
    </ListSection>
  );
}

function LateWork({ missed_weeks: weeks }: Pick<Data, 'missed_weeks'>): ReactNode {
  const drawers = useDrawers();
  const late = useLive(workItemsQuery(LED_LATE_WORK, useStudio().today, LATE_SHOWN));
  const { change, shown } = useWorkChanges();
  const items = late.data?.data.map(shown) ?? [];
  const showAll = (
    <Link className="text-link small push-right" href={workPath(LED_LATE_WORK, 'late')}>
      {t('Show all')}
    </Link>
  );
  return (
    <ListSection
      title={t('Late in my projects')}
      icon={<TriangleAlert data-tone="danger" aria-hidden />}
      total={late.data && totalInWords(late.data)}
      tools={showAll}
    >
      <WorkActions items={items} change={change}>
        <Loaded from={late}>
          {() =>
            items.length === 0 ? (
              <p className="overview-part muted">{t('Nothing is late')}</p>
            ) : (
              items.map((item) => (
                <WorkRow
                  key={item.id}
                  item={item}
                  href={drawers.hrefOf(item.kind, item.id)}
                  saysWhyLate
                />
              ))
            )
          }
        </Loaded>
      </WorkActions>
      {weeks.some(({ due }) => due > 0) && (
        <div className="overview-part">
          <Chart
            label={t('Deadlines by week')}
            axis={t('Week')}
            categories={weeks.map(({ week_time_id }) => weekOf(week_time_id).label)}
            series={[
              {
                label: t('Deadlines met'),
                shape: 'bar',
                tone: 'success',
                values: weeks.map(({ due, missed }) => due - missed),
              },
              {
                label: t('Deadlines missed'),
                shape: 'bar',
                tone: 'danger',
                values: weeks.map(({ missed }) => missed),
              },
            ]}
            format={String}
          />
        </div>
      )}
    </ListSection>
  );
}

function Runways({ short_runways }: Pick<Data, 'short_runways'>): ReactNode {
  return (
    <ListSection
      title={t('Short runways')}
      icon={<Fuel data-tone="warning" aria-hidden />}
      total={short_runways.length}
    >
      {short_runways.map(({ project, runway_weeks: weeks }) => (
        <Line key={project.id} href={paths.project(project.id, 'resources')}>
          <Avatar of={project} isSquare />
          <span className="work-name truncate">{project.name}</span>
          <Chip tone={weeks < 1 ? 'danger' : 'warning'}>
            {weeks > 0
              ? t('Credits for {weeks, plural, one {# week} other {# weeks}}', { weeks })
              : t('No credits left')}
          </Chip>
        </Line>
      ))}
    </ListSection>
  );
}

function Overloaded({ overloaded }: Pick<Data, 'overloaded'>): ReactNode {
  const weeks = <span className="muted small push-right">{t('This week and the next three')}</span>;
  return (
    <ListSection
      title={t('Overloaded')}
      icon={<Gauge data-tone="warning" aria-hidden />}
      total={overloaded.length}
      tools={weeks}
    >
      {overloaded.map(({ member, loads }) => (
        <Line
          key={member.id}
          href={`${RESOURCE_PATHS.teammates}?${new URLSearchParams({ q: member.name })}`}
        >
          <span className="work-name">
            <PersonName person={member} />
          </span>
          <span className="overview-loads row">
            {loads.map(({ week_time_id, total_hours, capacity }) => (
              <Chip
                key={week_time_id}
                tone={total_hours > capacity ? 'danger' : 'neutral'}
                title={weekOf(week_time_id).label}
              >
                {withDecimalMark(total_hours)}/{formatHours(capacity)}
              </Chip>
            ))}
          </span>
        </Line>
      ))}
    </ListSection>
  );
}

/** For someone who leads projects: what needs them there. */
export default function Overview(): ReactNode {
  return (
    <Loaded from={useLive(overviewQuery(useStudio().today))} skeleton={<Skeleton rows={6} />}>
      {(data) => (
        <>
          {data.waiting.length > 0 && <WaitingList {...data} />}
          <LateWork {...data} />
          {data.short_runways.length > 0 && <Runways {...data} />}
          {data.overloaded.length > 0 && <Overloaded {...data} />}
        </>
      )}
    </Loaded>
  );
}
