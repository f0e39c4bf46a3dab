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
import { t } from '@contract/message-text';
import { REPORT_SECTIONS, type ReportSection } from '@contract/week-reviews';
import type { Tone } from '@/ui/Chip';
import type { ClientReport } from './queries';

const SECTIONS = Object.entries(REPORT_SECTIONS) as [ReportSection, string][];

const MARKS: Record<ReportSection, [LucideIcon, Tone]> = {
  met: [CircleCheck, 'success'],
  missed: [CircleX, 'warning'],
  next_week: [CircleArrowRight, 'neutral'],
  deliverables: [Package, 'neutral'],
  blockers: [OctagonAlert, 'neutral'],
  bugs_opened: [BugIcon, 'neutral'],
  bugs_resolved: [CircleCheck, 'success'],
};

function Figures({ sections, noun }: Pick<ClientReport, 'sections'> & { noun: string }): ReactNode {
  const { met, missed } = sections;
  const planned = met.length + missed.length;
  const counted = (['deliverables', 'bugs_opened', 'bugs_resolved'] as const).map((section) => [
    REPORT_SECTIONS[section],
    sections[section].length,
  ]);
  return (
    <dl className="sheet-figures">
      {[
        [`${noun} met`, planned > 0 ? `${met.length} of ${planned}` : t('No plan')],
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
  const noun = report.management_type === 'GOAL' ? t('Goals') : t('Tasks');
  const filled = SECTIONS.filter(([section]) => sections[section].length > 0);
  return (
    <article className="report-sheet one-column">
      <header>
        <p className="muted small">{report.studio_name} · Weekly report</p>
        <h3>{report.project.name}</h3>
        <p className="muted">
          {[
            week_number && `Week ${week_number}`,
            `${formatDay(start_date)} - ${formatDay(end_date)}`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </header>
      {summary && <p className="plain-text">{summary}</p>}
      <Figures sections={sections} noun={noun} />
      {filled.map(([section, title]) => {
        const [Icon, tone] = MARKS[section];
        return (
          <section key={section} data-tone={tone}>
            <h4 className="review-heading">
              {section === 'met' || section === 'missed' ? `${noun} ${section}` : title}
            </h4>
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
        {sections.blockers.length === 0 && 'No blockers were recorded. '}
        {published_date ? `Published on ${formatDay(published_date)}.` : t('Not published yet.')}
      </footer>
    </article>
  );
}
