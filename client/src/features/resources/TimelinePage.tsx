import { dateOf, type Day, formatDay, formatWithNames, shiftDay, weeksFrom } from '@contract/dates';
import { t } from '@contract/message-text';
import { releasePath } from '@contract/pages';
import type { Schemas } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { ProjectName } from '@/ui/Avatar';
import { type PlanRange, usePlanRange } from './PlanWeeks';
import { PlansPage } from './PlansPage';
import './Timeline.css';
import { differenceInCalendarDays } from 'date-fns';
import { Diamond, Rocket } from 'lucide-react';
import { type ReactNode, type CSSProperties } from 'react';
import { Link } from 'wouter';
import { PROJECT_FACETS, projectFilterIn } from './project-filter';
import { timelineQuery } from './queries';

type Project = Schemas['TimelineProject'];
type Mark = Project['marks'][number];

/** The share of the timeline's width that a mark takes with its name. */
const MARK_WIDTH = 0.16;

/** Puts each mark in the first lane that has room for it. `placeOf` gives 0 to 1. */
function inLanes(
  marks: Mark[],
  placeOf: (day: Day) => number,
): { mark: Mark; lane: number; isReversed: boolean }[] {
  const ends: number[] = [];
  return marks.map((mark) => {
    const place = placeOf(mark.date);
    // Near the right edge its name goes before it.
    const isReversed = place > 1 - MARK_WIDTH;
    const start = isReversed ? place - MARK_WIDTH : place;
    const free = ends.findIndex((end) => end <= start);
    const lane = free < 0 ? ends.length : free;
    ends[lane] = start + MARK_WIDTH;
    return { mark, lane, isReversed };
  });
}

const percentOf = (share: number): string => `${share * 100}%`;

function Row({
  project,
  range,
  placeOf,
}: {
  project: Project;
  range: PlanRange;
  placeOf: (day: Day) => number;
}): ReactNode {
  const { today } = useStudio();
  const { id, start_date, end_date } = project;
  const [from, to] = [
    Math.max(0, placeOf(start_date)),
    Math.min(1, placeOf(shiftDay(end_date ?? range.end_date, 1))),
  ];
  const dates = end_date
    ? `${formatDay(start_date)} - ${formatDay(end_date)}`
    : t('From {day}, with no end', { day: formatDay(start_date) });
  return (
    <li className="timeline-row">
      <Link className="row" href={paths.project(id)}>
        <ProjectName project={project} />
      </Link>
      <div className="timeline-track">
        <span
          className="timeline-bar truncate small"
          data-outside={to <= from}
          title={dates}
          style={
            to > from ? { marginLeft: percentOf(from), width: percentOf(to - from) } : undefined
          }
        >
          {dates}
        </span>
        {inLanes(project.marks, placeOf).map(
          ({ mark: { kind, name, date, is_done, ...mark }, lane, isReversed }) => {
            const Icon = kind === 'release' ? Rocket : Diamond;
            const isLate = !is_done && date < today;
            const state = is_done ? t('Done') : isLate && t('Overdue');
            const words = [
              kind === 'release' ? t('Release') : t('Milestone'),
              name,
              formatDay(date),
              state,
            ]
              .filter(Boolean)
              .join(' · ');
            const margin = percentOf(placeOf(date) - (isReversed ? MARK_WIDTH : 0));
            return (
              <Link
                key={mark.id}
                className="timeline-mark row small"
                data-reversed={isReversed}
                href={kind === 'release' ? releasePath(mark.id) : paths.project(id, 'information')}
                aria-label={words}
                title={words}
                style={{ gridRow: lane + 2, marginLeft: margin, width: percentOf(MARK_WIDTH) }}
              >
                <Icon data-tone={is_done ? 'success' : isLate ? 'danger' : 'brand'} aria-hidden />
                <span className="truncate quiet-link">{name}</span>
              </Link>
            );
          },
        )}
      </div>
    </li>
  );
}

function Timeline({ projects, range }: { projects: Project[]; range: PlanRange }): ReactNode {
  const { today } = useStudio();
  const { start_date, end_date, count } = range;
  const placeOf = (day: Day): number =>
    differenceInCalendarDays(dateOf(day), dateOf(start_date)) / (count * 7);
  const style = {
    '--weeks': count,
    '--today': placeOf(today) + 0.5 / (count * 7),
  } as CSSProperties;
  return (
    <section className="timeline framed" tabIndex={0} aria-label={t('Timeline')}>
      <div className="timeline-body" style={style}>
        <div className="timeline-row timeline-head muted small">
          <span className="row">{t('Project')}</span>
          <div className="timeline-weeks">
            {weeksFrom(start_date, count).map(({ id }) => (
              <span key={id}>{formatWithNames(id, { day: '2-digit', month: '2-digit' })}</span>
            ))}
          </div>
        </div>
        <ul>
          {projects.map((project) => (
            <Row key={project.id} project={project} range={range} placeOf={placeOf} />
          ))}
        </ul>
        {today >= start_date && today <= end_date && (
          <span className="timeline-today" role="img" aria-label={t('Today')} title={t('Today')} />
        )}
      </div>
    </section>
  );
}

export default function TimelinePage(): ReactNode {
  const range = usePlanRange(13);
  const projects = useLive(timelineQuery(projectFilterIn(useUrlState(), range)));
  return (
    <PlansPage range={range} facets={PROJECT_FACETS} plans={projects}>
      {(data) => <Timeline projects={data} range={range} />}
    </PlansPage>
  );
}
