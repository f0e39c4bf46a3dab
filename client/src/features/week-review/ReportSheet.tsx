import {
  BugIcon,
  CircleArrowRight,
  CircleCheck,
  CircleX,
  type LucideIcon,
  OctagonAlert,
  Package,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay, weekOf } from '@contract/dates';
import { t, textsOf } from '@contract/message-text';
import { REPORT_SECTIONS, type ReportSection } from '@contract/week-reviews';
import type { Tone } from '@/ui/Chip';
import type { ClientReport } from './queries';

type Titles = Record<ReportSection, string>;

const SECTIONS = Object.keys(REPORT_SECTIONS) as ReportSection[];

const titlesOf = ({ management_type }: ClientReport): Titles => ({
  ...textsOf(REPORT_SECTIONS),
  ...(management_type === 'GOAL'
    ? { met: t('Goals met'), missed: t('Goals missed') }
    : { met: t('Tasks met'), missed: t('Tasks missed') }),
});

const MARKS: Record<ReportSection, [LucideIcon, Tone]> = {
  met: [CircleCheck, 'success'],
  missed: [CircleX, 'warning'],
  next_week: [CircleArrowRight, 'neutral'],
  deliverables: [Package, 'neutral'],
  blockers: [OctagonAlert, 'neutral'],
  bugs_opened: [BugIcon, 'neutral'],
  bugs_resolved: [CircleCheck, 'success'],
};

function Figures({
  sections,
  titles,
}: Pick<ClientReport, 'sections'> & { titles: Titles }): ReactNode {
  const { met, missed } = sections;
  const planned = met.length + missed.length;
  const counted = (['deliverables', 'bugs_opened', 'bugs_resolved'] as const).map((section) => [
    titles[section],
    sections[section].length,
  ]);
  return (
    <dl className="sheet-figures">
      {[
        [
          titles.met,
          planned > 0 ? t('{part} of {whole}', { part: met.length, whole: planned }) : t('No plan'),
        ],
        ...counted,
      ].map(([label, figure]) => (
        <div key={label}>
          <dt className="muted small">{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Rendered from the report alone, so that a published one never changes. */
export function ReportSheet({ report }: { report: ClientReport }): ReactNode {
  const { sections, summary, week_number, published_date } = report;
  const { start_date, end_date } = weekOf(report.week_time_id);
  const titles = titlesOf(report);
  const filled = SECTIONS.filter((section) => sections[section].length > 0);
  return (
    <article className="report-sheet printed one-column">
      <header>
        <p className="muted small">
          {report.studio_name} · {t('Weekly report')}
        </p>
        <h3>{report.project.name}</h3>
        <p className="muted">
          {[
            week_number && t('Week {number}', { number: week_number }),
            `${formatDay(start_date)} - ${formatDay(end_date)}`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </header>
      {summary && <p className="plain-text">{summary}</p>}
      <Figures sections={sections} titles={titles} />
      {filled.map((section) => {
        const [Icon, tone] = MARKS[section];
        return (
          <section key={section} data-tone={tone}>
            <h4 className="review-heading">{titles[section]}</h4>
            <ul>
              {sections[section].map(({ name, note }, index) => (
                <li key={index} className="review-line row">
                  <Icon aria-hidden />
                  {name}
                  <span className="muted small push-right">{note}</span>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
      <footer className="muted small">
        {sections.blockers.length === 0 && `${t('No blockers were recorded.')} `}
        {published_date
          ? t('Published on {day}.', { day: formatDay(published_date) })
          : t('Not published yet.')}
      </footer>
    </article>
  );
}
